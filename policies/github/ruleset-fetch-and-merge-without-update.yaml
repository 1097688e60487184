title: A ruleset allows fetch and merge, but does not restrict updates
effect: phantom-update
types: [github:index/repositoryRuleset:RepositoryRuleset]
each: rules.updateAllowsFetchAndMerge
when: self && inputs.rules.update == false
table:
  - versions: ">=5.18, <6.11"
  # These releases do not read the ruleset back after an update.
  - {versions: ">=6.11", effect: refresh-drift}
cause: The option belongs to the `update` rule. Without that rule it is not sent, and is stored as false.
cure: Remove `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/util_rules.go#L683]
examples:
  bad:
    - at: rules.updateAllowsFetchAndMerge
      inputs: &unrestricted {name: main, rules: {update: false, updateAllowsFetchAndMerge: true}}
    - {at: rules.updateAllowsFetchAndMerge, version: 6.15.0, inputs: *unrestricted}
  good:
    - inputs: {name: main, rules: {update: false, updateAllowsFetchAndMerge: false}}
    - inputs: {name: main, rules: {update: true, updateAllowsFetchAndMerge: true}}
