title: A domain sets IOPS or throughput for a volume type that has none
effect: phantom-update
types: [aws:opensearch/domain:Domain, aws:elasticsearch/domain:Domain]
versions: ">=6"
# A domain that once had another volume type may still report the figure, so the state decides for one that exists.
table:
  - {each: ebsOptions.iops, when: &new "self > 0 && inputs.ebsOptions.volumeType in ['gp2', 'standard'] && !resource.?exists.orValue(false)"}
  - {each: ebsOptions.throughput, when: *new}
  - {compare: ebsOptions.iops, when: &deployed "self > 0 && inputs.ebsOptions.volumeType in ['gp2', 'standard'] && self != output"}
  - {compare: ebsOptions.throughput, when: *deployed}
cause: The provider sends `iops` only for gp3 and io1 volumes, and `throughput` only for gp3.
cure: Remove `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/opensearch/func.expandEBSOptions.goindex
examples:
  bad:
    - {at: ebsOptions.iops, inputs: {ebsOptions: {volumeType: gp2, iops: 3000}}, outputs: {ebsOptions: {volumeType: gp2, iops: 0}}}
    - {at: ebsOptions.throughput, inputs: {ebsOptions: {volumeType: gp2, throughput: 125}}, outputs: {ebsOptions: {volumeType: gp2, throughput: 0}}}
    - {at: ebsOptions.iops, inputs: {ebsOptions: {volumeType: gp2, iops: 3000}}}
    - {at: ebsOptions.throughput, inputs: {ebsOptions: {volumeType: gp2, throughput: 125}}}
  good:
    - {inputs: {ebsOptions: {volumeType: gp3, iops: 3000}}, outputs: {}}
