title: A threat indicator without an end date is updated on every run
effect: phantom-update
types: [azure:sentinel/threatIntelligenceIndicator:ThreatIntelligenceIndicator]
versions: ">=5.39, <7"
property: validateUntilUtc
cause: Azure lets the indicator expire after about a year, and the provider plans to remove that date.
cure: Set `{property}` to the date on which the indicator should expire, or add it to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.0/internal/services/sentinel/sentinel_threat_intelligence_indicator_resource.go, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/sentinel/sentinel_threat_intelligence_indicator_resource.go#L307-L311"]
# An indicator that was created before Azure began to do this has no such date.
table:
  - when: "!has(self.validateUntilUtc) && !resource.?exists.orValue(false)"
  - {compare: ., when: "!has(self.validateUntilUtc) && !empty(output.?validateUntilUtc)"}
examples:
  bad:
    - {at: validateUntilUtc, inputs: {validateFromUtc: "2030-01-01T00:00:00Z"}}
    - {at: validateUntilUtc, inputs: {validateFromUtc: "2030-01-01T00:00:00Z"}, outputs: {validateUntilUtc: "2031-01-01T00:00:00Z"}}
  good: [{inputs: {validateFromUtc: "2030-01-01T00:00:00Z", validateUntilUtc: "2030-06-01T00:00:00Z"}}]
