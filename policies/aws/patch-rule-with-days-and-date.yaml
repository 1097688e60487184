title: A patch rule with both `approveAfterDays` and `approveUntilDate` is updated on every run
effect: phantom-update
types: [aws:ssm/patchBaseline:PatchBaseline]
versions: ">=4"
each: approvalRules[*]
when: self.approveUntilDate != '' && self.approveAfterDays > 0
property: approveAfterDays
cause: The provider sends only the date, so the number of days is never read back.
cure: Remove `approveAfterDays`, which has no effect.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ssm/func.expandPatchRuleGroup.goindex
examples:
  bad:
    - {at: "approvalRules[0].approveAfterDays", inputs: {approvalRules: [{approveAfterDays: 7, approveUntilDate: "2030-01-01"}]}}
  good:
    - {inputs: {approvalRules: [{approveAfterDays: 0, approveUntilDate: "2030-01-01"}, {approveAfterDays: 7}]}}
