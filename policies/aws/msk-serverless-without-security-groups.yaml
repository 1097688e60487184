title: A serverless MSK cluster with no security groups is replaced on every run
effect: phantom-replace
types: [aws:msk/serverlessCluster:ServerlessCluster]
versions: ">=5, <=5.35.0"
each: vpcConfigs[*]
when: "!has(self.securityGroupIds)"
property: securityGroupIds
cause: MSK fills in a security group, and this provider version plans to remove it.
cure: Upgrade the provider to 5.39.0 or later.
fix: {upgrade: 5.39.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/d44055766f0013dd48e8bdbfeae80e60679a432c]
examples:
  bad: [{at: "vpcConfigs[0].securityGroupIds", inputs: {vpcConfigs: [{subnetIds: [subnet-01]}]}}]
  good: [{inputs: {vpcConfigs: [{subnetIds: [subnet-01], securityGroupIds: [sg-01]}]}}]
