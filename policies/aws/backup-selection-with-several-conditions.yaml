title: A backup selection with several `conditions` blocks is replaced after every refresh
effect: refresh-drift
types: [aws:backup/selection:Selection]
versions: ">=5"
each: conditions
when: size(self) > 1 && self.exists(block, block != self[0])
symptom: this selection will be replaced after every refresh.
cause: The provider merges the blocks into one, and keeps only one block's entries for each operator.
cure: Put all the entries in one block. This replaces the selection, and a resource must then meet every entry, so check that it still selects what you need.
risks: [replaces-resource]
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/backup/func.expandConditions.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/backup/func.flattenConditions.goindex]
examples:
  bad:
    - {at: conditions, inputs: {conditions: [{stringEquals: &equals [{key: "aws:ResourceTag/backup", value: "true"}]}, {stringLikes: &likes [{key: "aws:ResourceTag/stage", value: "prod*"}]}]}}
  good:
    - inputs: {conditions: [{stringEquals: *equals, stringLikes: *likes}]}
