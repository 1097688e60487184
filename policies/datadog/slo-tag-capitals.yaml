title: An SLO's tags with capital letters are planned again after a refresh
effect: refresh-drift
types: [datadog:index/serviceLevelObjective:ServiceLevelObjective]
versions: "<4.13"
each: tags
canonical: self.map(t, t.lowerAscii())
remediate: true
cause: Datadog stores an SLO's tags in lower case, and these releases take the two spellings for different tags.
cure: Write the tags in lower case, or upgrade to 4.14.0 or later.
proof: reported
sources:
  - https://github.com/DataDog/terraform-provider-datadog/issues/1675
  - https://github.com/DataDog/terraform-provider-datadog/commit/d08126859ba7a5aad1d7a94566450f8f60a39cdf
examples:
  bad:
    - at: tags
      inputs: {name: checkout, type: metric, tags: ["Team:Payments"]}
  good:
    - inputs: {name: checkout, type: metric, tags: ["team:payments"]}
    - version: 5.0.0
      inputs: {name: checkout, type: metric, tags: ["Team:Payments"]}
      outputs: {tags: ["team:payments"]}
