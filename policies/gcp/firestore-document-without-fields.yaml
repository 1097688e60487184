title: A Firestore document with no fields is updated on every run
effect: phantom-update
types: [gcp:firestore/document:Document]
each: fields
when: json(self) == {}
cause: The API returns no `fields` for an empty document, and the provider compares the empty text with `{}`.
cure: Put `fields` in `ignoreChanges` for as long as the document is empty.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/21512
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/firestore/resource_firestore_document.go#L545
examples:
  bad:
    - at: fields
      inputs: {fields: '{}'}
  good:
    - inputs: {fields: '{"open":{"booleanValue":true}}'}
