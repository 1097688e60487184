title: A user's name has several spaces in a row
effect: phantom-update
types: [pagerduty:index/user:User]
versions: ">=3.8, <4.6"
each: name
when: self.matches(r'\S  +\S')
canonical: self.sub(' +', ' ')
cause: PagerDuty stores one space for each run of them.
cure: Write single spaces, or upgrade the provider to 4.6.0 or later.
proof: documented
sources: [https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.6.0/CHANGELOG.md]
examples:
  bad:
    - {at: name, inputs: {name: "Ada  Lovelace", email: ada@example.com}}
  good:
    - inputs: {name: Ada Lovelace, email: ada@example.com}
