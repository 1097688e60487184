title: A Beanstalk setting lists its subnets or security groups out of order
effect: refresh-drift
types: [aws:elasticbeanstalk/environment:Environment]
each: settings[*]
when: >-
  self.name in ['Subnets', 'ELBSubnets', 'SecurityGroups'] && self.value.matches('^((subnet|sg)-[0-9a-f]+,?)+$')
  && self.value.split(',') != self.value.split(',').sort()
property: value
cause: The provider sorts these ids when it reads them, and one setting that differs makes all of them show as changed.
cure: Sort the ids before joining them.
fix: {set: "self.value.split(',').sort().join(',')", safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/1471, https://github.com/hashicorp/terraform/issues/8950, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.flattenConfigurationOptionSettings.goindex]
examples:
  bad:
    - {at: "settings[0].value", inputs: {settings: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-0b,subnet-0a"}]}}
  good:
    - inputs: {settings: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-0a,subnet-0b"}]}
    - inputs: {settings: [{namespace: "aws:ec2:instances", name: InstanceTypes, value: "t3.small,t3.micro"}]}
