title: A budget that adjusts itself also has a fixed limit
effect: refresh-drift
types: [aws:budgets/budget:Budget]
versions: ">=5"
when: has(self.autoAdjustData) && has(self.limitAmount)
property: limitAmount
cause: AWS sets the limit of such a budget itself, and an update after a refresh tries to put the program's back.
cure: Leave `limitAmount` unset, or add it to `ignoreChanges`.
fix: {remove: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/28981]
examples:
  bad:
    - at: limitAmount
      inputs: {budgetType: COST, timeUnit: MONTHLY, limitAmount: "100.0", limitUnit: USD, autoAdjustData: {autoAdjustType: FORECAST}}
  good:
    - inputs: {budgetType: COST, timeUnit: MONTHLY, autoAdjustData: {autoAdjustType: FORECAST}}
    - inputs: {budgetType: COST, timeUnit: MONTHLY, limitAmount: "100.0", limitUnit: USD}
