title: A budget has two cost filters of one name
effect: refresh-drift
types: [aws:budgets/budget:Budget]
versions: ">=6"
each: costFilters
when: self.exists(a, self.exists(b, a.name == b.name && a.values != b.values))
cause: The provider merges filters of one name before it sends them, and reads them back as one.
cure: Give one filter of that name, with all the values.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/budgets/func.expandBudgetUnmarshal.goindex
examples:
  bad:
    - {at: costFilters, inputs: {costFilters: [{name: Region, values: [us-east-1]}, {name: Region, values: [eu-west-1]}]}}
  good:
    - {inputs: {costFilters: [{name: Region, values: [us-east-1, eu-west-1]}, {name: LinkedAccount, values: ["123456789012"]}]}}
