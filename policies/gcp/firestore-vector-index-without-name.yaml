title: A Firestore vector index without a `__name__` field is replaced on every run
effect: phantom-replace
types: [gcp:firestore/index:Index]
table:
  - each: fields
    when: has(self[size(self) - 1].vectorConfig) && !self.exists(field, field.fieldPath == '__name__') && inputs.?apiScope.orValue('ANY_API') == 'ANY_API' && (inputs.?database.orValue('(default)') == '(default)' && !has(inputs.density) || inputs.?density.orValue('') == 'SPARSE_ALL')
    examples:
      bad:
        - at: fields
          inputs: {database: (default), fields: [{fieldPath: embedding, vectorConfig: {dimension: 768, flat: {}}}]}
  - compare: fields
    when: has(self[size(self) - 1].vectorConfig) && !self.exists(field, field.fieldPath == '__name__') && output.exists(field, field.fieldPath == '__name__')
    examples:
      bad:
        - at: fields
          inputs: {database: search, fields: [{fieldPath: embedding, vectorConfig: {dimension: 768, flat: {}}}]}
          outputs: {fields: [{fieldPath: __name__, order: ASCENDING}, {fieldPath: embedding, vectorConfig: {dimension: 768, flat: {}}}]}
cause: The Standard edition inserts `__name__` before the vector field, and the provider overlooks that field only at the end of the list.
cure: Add a `__name__` field just before the vector field. Give it the `order` of the last ordered field, or `ASCENDING` if there is none.
fix: false
proof: documented
sources:
  - https://github.com/firebase/firebase-tools/pull/9407
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/firestore/resource_firestore_index.go#L62
examples:
  good:
    - inputs: {database: (default), fields: [{fieldPath: __name__, order: ASCENDING}, {fieldPath: embedding, vectorConfig: {dimension: 768, flat: {}}}]}
    - inputs: {database: enterprise, fields: [{fieldPath: embedding, vectorConfig: {dimension: 768, flat: {}}}]}
    - inputs: {database: (default), fields: [{fieldPath: city, order: ASCENDING}, {fieldPath: name, order: DESCENDING}]}
