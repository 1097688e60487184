title: A domain with dedicated masters and no `dedicatedMasterCount` is updated on every run
effect: phantom-update
types: [aws:opensearch/domain:Domain, aws:elasticsearch/domain:Domain]
each: clusterConfig
when: self.dedicatedMasterEnabled && !has(self.dedicatedMasterCount)
property: dedicatedMasterCount
cause: AWS gives the domain three masters, and the provider plans to remove the count.
cure: Set `dedicatedMasterCount` to the number that the domain has, which is 3 for a new one.
proof: documented
sources:
  - https://github.com/go-to-k/cdk-real-drift/issues/1605
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/opensearch/func.suppressComputedDedicatedMaster.goindex
examples:
  bad:
    - {at: clusterConfig.dedicatedMasterCount, inputs: {clusterConfig: {dedicatedMasterEnabled: true, dedicatedMasterType: m6g.large.search}}}
  good:
    - inputs: {clusterConfig: {dedicatedMasterEnabled: true, dedicatedMasterType: m6g.large.search, dedicatedMasterCount: 3}}
    - inputs: {clusterConfig: {dedicatedMasterEnabled: false}}
