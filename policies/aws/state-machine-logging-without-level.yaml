family: filled-in
title: A state machine whose `loggingConfiguration` has no `level` is updated on every run
types: [aws:sfn/stateMachine:StateMachine]
path: loggingConfiguration.level
value: "OFF"
always: true
when: isSet(self.?logDestination) || isSet(self.?includeExecutionData)
given: {loggingConfiguration: {includeExecutionData: true}}
cause: Step Functions sets the level to `OFF`, so nothing is logged, and the provider plans to remove that value.
cure: Set `level`. `OFF` is what is in force, and `ERROR` or `ALL` turns logging on.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/34697
