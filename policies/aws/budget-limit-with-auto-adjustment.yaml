title: A budget that adjusts itself also has a fixed limit
effect: phantom-update
types: [aws:budgets/budget:Budget]
versions: ">=5"
when: has(self.autoAdjustData) && has(self.limitAmount)
property: limitAmount
cause: The provider never sends the limit of such a budget, and stores the one that AWS works out.
cure: Leave `limitAmount` out.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/28981
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/budgets/func.expandBudgetUnmarshal.goindex
examples:
  bad:
    - at: limitAmount
      inputs: {budgetType: COST, timeUnit: MONTHLY, limitAmount: "100.0", limitUnit: USD, autoAdjustData: {autoAdjustType: FORECAST}}
  good:
    - inputs: {budgetType: COST, timeUnit: MONTHLY, autoAdjustData: {autoAdjustType: FORECAST}}
    - inputs: {budgetType: COST, timeUnit: MONTHLY, limitAmount: "100.0", limitUnit: USD}
