title: A certificate that repeats its domain among its alternative names is replaced on every run
effect: phantom-replace
types: [aws:acm/certificate:Certificate]
# These releases store a set as it is read back, not as it was planned.
versions: "<=5.2.0"
each: subjectAlternativeNames[*]
when: self == inputs.domainName
cause: This provider version removes the main domain from the alternative names that it reads back.
cure: Remove the main domain from `subjectAlternativeNames`. The certificate covers it anyway.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19790
  - https://github.com/terraform-aws-modules/terraform-aws-acm/issues/86
examples:
  bad:
    - {at: "subjectAlternativeNames[0]", version: 4.8.0, inputs: {domainName: example.com, subjectAlternativeNames: [example.com]}}
  good:
    - {version: 4.8.0, inputs: {domainName: example.com, subjectAlternativeNames: ["*.example.com"]}}
    - {version: 7.0.0, inputs: {domainName: example.com, subjectAlternativeNames: [example.com]}}
