title: A warm pool whose `maxGroupPreparedCapacity` is 0 is updated on every run
effect: phantom-update
types: [aws:autoscaling/group:Group]
versions: ">=5.8, <=6.41.0"
each: warmPool.maxGroupPreparedCapacity
when: self == 0
cause: This provider version does not send a zero, so the pool is sized by the group's maximum and reads back as -1.
cure: Upgrade the provider to 6.44.0 or later. The next update then sends the zero, and the pool shrinks to its `minSize`.
fix: {upgrade: 6.44.0}
proof: documented
sources:
  - https://github.com/nuno407/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/autoscaling/group.go
examples:
  bad:
    - {at: warmPool.maxGroupPreparedCapacity, inputs: {minSize: 1, maxSize: 4, warmPool: {minSize: 1, maxGroupPreparedCapacity: 0}}}
  good:
    - inputs: {minSize: 1, maxSize: 4, warmPool: {minSize: 0, maxGroupPreparedCapacity: -1}}
