title: A time with milliseconds or an offset differs on every run
effect: phantom-update
when: self.matches('T[0-9:]{8}([.][0-9]+Z|([.][0-9]+)?[+-][0-9:]{5})$')
table:
  - {types: [aws:scheduler/schedule:Schedule], each: startDate}
  - {types: [aws:scheduler/schedule:Schedule], each: endDate}
  - {types: [aws:s3/bucketObjectv2:BucketObjectv2], each: objectLockRetainUntilDate, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.flattenObjectDate.goindex]}
  - {types: [aws:ec2/capacityReservation:CapacityReservation], each: endDate, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceCapacityReservationRead.goindex]}
  - {types: [aws:redshift/scheduledAction:ScheduledAction], each: startTime, sources: &redshift [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/redshift/func.resourceScheduledActionRead.goindex]}
  - {types: [aws:redshift/scheduledAction:ScheduledAction], each: endTime, sources: *redshift}
  - types: [aws:lambda/eventSourceMapping:EventSourceMapping]
    versions: ">=4.6"
    effect: phantom-replace
    each: startingPositionTimestamp
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.resourceEventSourceMappingFlatten.goindex]
cause: The provider stores the time in UTC and in whole seconds, and compares it as text. JavaScript's `toISOString` adds milliseconds.
cure: Write the same time in UTC, in whole seconds and with a final `Z`.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/scheduler/func.resourceScheduleFlatten.goindex
examples:
  bad:
    - {at: startDate, type: aws:scheduler/schedule:Schedule, inputs: {startDate: &ms "2040-01-01T00:00:00.000Z"}}
    - {at: endDate, type: aws:scheduler/schedule:Schedule, inputs: {endDate: "2040-01-01T09:00:00+09:00"}}
    - {at: objectLockRetainUntilDate, type: aws:s3/bucketObjectv2:BucketObjectv2, inputs: {objectLockRetainUntilDate: *ms}}
    - {at: endDate, type: aws:ec2/capacityReservation:CapacityReservation, inputs: {endDate: *ms}}
    - {at: startTime, type: aws:redshift/scheduledAction:ScheduledAction, inputs: {startTime: *ms}}
    - {at: endTime, type: aws:redshift/scheduledAction:ScheduledAction, inputs: {endTime: *ms}}
    - {at: startingPositionTimestamp, type: aws:lambda/eventSourceMapping:EventSourceMapping, inputs: {startingPositionTimestamp: *ms}}
  good:
    - {type: aws:scheduler/schedule:Schedule, inputs: {startDate: "2040-01-01T00:00:00Z"}}
