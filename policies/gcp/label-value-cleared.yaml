title: Changing a label's value to the empty string is never applied
effect: missed-diff
types: ["gcp:*"]
versions: ">=7.36"
compare: labels.*
when: self == '' && outputs.effectiveLabels[key] != ''
symptom: the resource keeps this label's old value.
cause: The provider takes an empty value to mean "keep the previous one".
cure: >-
  Remove the label in one update, and add it back empty in the next if it is needed. Where labels cannot be changed in
  place, as on an instance template, each step replaces the resource.
risks: [replaces-resource]
proof: reported
sources: [https://github.com/pulumi/pulumi-gcp/issues/2083]
examples:
  bad:
    - at: labels.owner
      type: gcp:storage/bucket:Bucket
      inputs: &cleared {location: US, labels: {owner: ""}}
      outputs: {effectiveLabels: {owner: search}}
  good:
    - {type: gcp:storage/bucket:Bucket, inputs: *cleared, outputs: {effectiveLabels: {owner: ""}}}
    - {type: gcp:storage/bucket:Bucket, inputs: {location: US, labels: {owner: search}}, outputs: {effectiveLabels: {owner: search}}}
