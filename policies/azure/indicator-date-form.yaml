title: A threat indicator whose date has a fraction or ends in `+00:00` is updated on every run
family: respelled
types: [azure:sentinel/threatIntelligenceIndicator:ThreatIntelligenceIndicator]
versions: ">=5.39"
value: "2030-01-31T12:00:00.000Z"
stored: "2030-01-31T12:00:00Z"
canonical: self.sub('[+]00:00$', 'Z').sub('[.][0-9]+Z$', 'Z')
cause: The provider writes the date back in whole seconds, and compares the text.
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/sentinel/sentinel_threat_intelligence_indicator_resource.go#L765-L779"]
table:
  # From Terraform's 5.0 on, a change to this date forces a replacement.
  - {path: validateFromUtc, versions: ">=5.39, <7", given: {validateUntilUtc: "2030-06-01T00:00:00Z"}}
  - path: validateUntilUtc
