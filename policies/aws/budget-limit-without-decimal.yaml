title: A budget whose limit has no decimal place is updated on every run
effect: phantom-update
types: [aws:budgets/budget:Budget]
versions: "<4.15"
each: limitAmount
when: self.matches('^[0-9]+$')
canonical: self + '.0'
remediate: true
cause: Budgets returns a whole amount with one decimal place, and this provider version compares the two as text.
cure: Write the amount with one decimal place, or upgrade the provider.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1126
  - https://github.com/hashicorp/terraform-provider-aws/issues/10692
examples:
  bad:
    - {at: limitAmount, version: 3.5.0, inputs: {budgetType: COST, timeUnit: MONTHLY, limitAmount: "100", limitUnit: USD}}
  good:
    - {version: 3.5.0, inputs: {budgetType: COST, timeUnit: MONTHLY, limitAmount: "100.0", limitUnit: USD}}
    - {version: 7.0.0, inputs: {budgetType: COST, timeUnit: MONTHLY, limitAmount: "100", limitUnit: USD}}
