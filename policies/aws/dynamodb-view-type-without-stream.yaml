title: A table with a `streamViewType` and no stream is updated on every run
effect: phantom-update
types: [aws:dynamodb/table:Table]
versions: "<=5.19.0"
each: streamViewType
when: self != '' && inputs.streamEnabled == false
cause: DynamoDB returns no view type while the stream is off, and this provider version stores that.
cure: Leave `streamViewType` out while the stream is off.
fix: {remove: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/85950dc4ca77b99a293f03d5d6cef0e625818475]
examples:
  bad: [{at: streamViewType, inputs: {hashKey: id, streamEnabled: false, streamViewType: NEW_IMAGE}}]
  good: [{inputs: {hashKey: id, streamEnabled: true, streamViewType: NEW_IMAGE}}]
