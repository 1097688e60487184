title: Point-in-time recovery stays on after it is removed from the program
effect: missed-diff
severity: low
types: [aws:dynamodb/table:Table]
compare: .
when: "!has(self.pointInTimeRecovery) && outputs.pointInTimeRecovery.enabled"
property: pointInTimeRecovery
symptom: the table still has continuous backups, and no update will turn them off.
cause: When this block is absent, the provider keeps whatever the table has and plans nothing.
cure: "Write `pointInTimeRecovery: {enabled: true}` to keep the backups. `enabled: false` ends them, and discards the history that could be restored."
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/15124]
examples:
  bad:
    - {at: pointInTimeRecovery, inputs: {hashKey: id}, outputs: {pointInTimeRecovery: {enabled: true}}}
  good:
    - {inputs: {hashKey: id}, outputs: {pointInTimeRecovery: {enabled: false}}}
