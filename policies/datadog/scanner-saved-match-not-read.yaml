title: A scanner rule that saves its matches is updated on every run
effect: phantom-update
types: [datadog:index/sensitiveDataScannerRule:SensitiveDataScannerRule]
versions: ">=4.67, <4.68"
each: textReplacement.shouldSaveMatch
when: self == true && inputs.textReplacement.type == 'replacement_string'
cause: This release looks for the setting in the wrong part of Datadog's answer, and stores `false`.
cure: Upgrade the provider to 4.68.0 or later.
fix: {upgrade: 4.68.0}
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/commit/4bf46713cbca4121fce416d3721a02c877cd4db3]
examples:
  bad:
    - {at: textReplacement.shouldSaveMatch, inputs: {textReplacement: {type: replacement_string, shouldSaveMatch: true}}}
  good:
    - inputs: {textReplacement: {type: replacement_string, shouldSaveMatch: false}}
