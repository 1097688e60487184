title: Amazon MQ returns a broker's engine version with a patch number
effect: phantom-update
types: [aws:mq/broker:Broker]
# Fixed in upstream 5.68. The bound errs on the early side.
versions: "<6.53"
table:
  - {each: engineVersion, when: "self.matches('^[0-9]+\\\\.[0-9]+$') && !resource.?exists.orValue(false)"}
  - {compare: engineVersion, when: "output.startsWith(self + '.')"}
cause: Newer engines accept only a major and minor version, but report the patch that runs.
cure: Upgrade the provider to 6.55.0 or later, and refresh.
fix: {upgrade: 6.55.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/38930
  - https://github.com/hashicorp/terraform-provider-aws/issues/38708
examples:
  bad:
    - at: engineVersion
      inputs: {engineType: RabbitMQ, engineVersion: "3.13"}
      outputs: {engineVersion: 3.13.6}
    - {at: engineVersion, inputs: {engineType: ActiveMQ, engineVersion: "5.18"}}
  good:
    - inputs: {engineType: RabbitMQ, engineVersion: "3.13"}
      outputs: {}
    - note: The program names the patch.
      inputs: {engineType: ActiveMQ, engineVersion: 5.17.6, securityGroups: [sg-01]}
      outputs: {storageType: efs}
