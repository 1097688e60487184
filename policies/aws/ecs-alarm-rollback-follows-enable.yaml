title: A service whose alarms differ in `enable` and `rollback` is updated on every run
effect: phantom-update
types: [aws:ecs/service:Service]
versions: ">=5.25, <6.29"
each: alarms
when: self.enable != self.rollback
property: rollback
cause: This provider version sends the value of `enable` as `rollback`.
cure: Upgrade the provider to 6.32.0 or later, which applies the `rollback` that the program asks for.
fix: {upgrade: 6.32.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/d17c3216151d78b0f21cdc21211a6327783dca0d]
examples:
  bad: [{at: alarms.rollback, inputs: {alarms: {alarmNames: [errors], enable: true, rollback: false}}}]
  good: [{inputs: {alarms: {alarmNames: [errors], enable: true, rollback: true}}}]
