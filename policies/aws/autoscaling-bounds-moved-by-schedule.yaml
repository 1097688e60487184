title: A schedule changes the scaling limits that the program also fixes
effect: refresh-drift
when: "true"
table:
  - types: [aws:autoscaling/group:Group]
    property: minSize
    rival: {types: [aws:autoscaling/schedule:Schedule], join: [{refers: autoscalingGroupName}], pair: rival.minSize >= 0 && rival.minSize != self.minSize}
  - types: [aws:autoscaling/group:Group]
    property: maxSize
    rival: {types: [aws:autoscaling/schedule:Schedule], join: [{refers: autoscalingGroupName}], pair: rival.maxSize >= 0 && rival.maxSize != self.maxSize}
  - types: [aws:appautoscaling/target:Target]
    property: minCapacity
    cure: &sendsBoth Add `{property}` to `ignoreChanges`. Refresh just before any other edit to the target, since an update sends the stored limits and can undo the schedule.
    rival:
      types: [aws:appautoscaling/scheduledAction:ScheduledAction]
      join: [{same: resourceId}, {same: scalableDimension}]
      pair: int(rival.scalableTargetAction.minCapacity) != self.minCapacity
  - types: [aws:appautoscaling/target:Target]
    property: maxCapacity
    cure: *sendsBoth
    rival:
      types: [aws:appautoscaling/scheduledAction:ScheduledAction]
      join: [{same: resourceId}, {same: scalableDimension}]
      pair: int(rival.scalableTargetAction.maxCapacity) != self.maxCapacity
cause: The scheduled action overwrites `{property}`, and an update after a refresh puts the program's number back in the middle of the schedule.
cure: Add `{property}` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/autoscaling_schedule.html.markdown
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/appautoscaling_scheduled_action.html.markdown
examples:
  bad:
    - {at: minSize, type: aws:autoscaling/group:Group, inputs: {minSize: 2, maxSize: 4}, others: [{name: night, type: aws:autoscaling/schedule:Schedule, inputs: {autoscalingGroupName: "${subject.name}", minSize: 0, maxSize: -1}}]}
    - {at: maxSize, type: aws:autoscaling/group:Group, inputs: {minSize: 2, maxSize: 4}, others: [{name: sale, type: aws:autoscaling/schedule:Schedule, inputs: {autoscalingGroupName: "${subject.name}", minSize: -1, maxSize: 9}}]}
    - {at: minCapacity, type: aws:appautoscaling/target:Target, inputs: &target {resourceId: table/orders, minCapacity: 2, maxCapacity: 4}, others: [{name: night, type: aws:appautoscaling/scheduledAction:ScheduledAction, inputs: {resourceId: table/orders, scalableTargetAction: {minCapacity: 1}}}]}
    - {at: maxCapacity, type: aws:appautoscaling/target:Target, inputs: *target, others: [{name: sale, type: aws:appautoscaling/scheduledAction:ScheduledAction, inputs: {resourceId: table/orders, scalableTargetAction: {maxCapacity: 9}}}]}
  good:
    - {type: aws:autoscaling/group:Group, inputs: {minSize: 2, maxSize: 4}, others: [{name: day, type: aws:autoscaling/schedule:Schedule, inputs: {autoscalingGroupName: "${subject.name}", minSize: -1, maxSize: -1, desiredCapacity: 3}}]}
