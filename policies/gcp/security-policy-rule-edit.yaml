title: An edit to an inline Cloud Armor rule is never planned
effect: missed-diff
types: [gcp:compute/securityPolicy:SecurityPolicy]
versions: ">=9.28, <9.33"
when: "!empty(self.?rules)"
property: rules
symptom: an edit to a rule will not be planned, and the old rule will stay in force.
cause: This provider version tells rules apart by priority and action alone, and misses a new expression, range or description.
cure: >-
  Upgrade the provider to 9.33.0 or later. Every edit that was missed then takes effect, so check in the preview what
  the rules will allow and deny.
fix: {upgrade: 9.33.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-google/issues/28390]
examples:
  bad:
    - at: rules
      inputs: &policy
        rules: [{action: allow, priority: 2147483647, match: {versionedExpr: SRC_IPS_V1, config: {srcIpRanges: ["*"]}}}]
  good:
    - {version: 9.33.0, inputs: *policy}
    - {version: 9.27.0, inputs: *policy}
    - inputs: {type: CLOUD_ARMOR}
