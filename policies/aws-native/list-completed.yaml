effect: refresh-drift
versions: ">=1.64"
proof: documented
cure: Add `{property}` to `ignoreChanges` and refresh. That also hides later edits to it.
fix: {ignore: true}
table:
  - id: aws-native-user-pool-standard-attributes
    title: A user pool with a `schema` plans to remove the standard attributes after a refresh
    types: [aws-native:cognito:UserPool]
    each: schema
    when: size(self) > 0 && self.all(attribute, attribute.name != 'sub')
    cause: Cognito returns every standard attribute beside the program's, and a refresh saves them all as inputs.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Cognito__UserPool.PoolD3F588B8_userpool_rich.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
    examples:
      bad: [{at: schema, type: aws-native:cognito:UserPool, inputs: {schema: [{name: tenant, attributeDataType: String}]}}]
      good: [{type: aws-native:cognito:UserPool, inputs: {userPoolName: shop}}]
  - id: aws-native-user-sub-attribute
    title: A Cognito user with `userAttributes` is replaced after a refresh
    severity: high
    types: [aws-native:cognito:UserPoolUser]
    each: userAttributes
    when: size(self) > 0 && self.all(attribute, attribute.name != 'sub')
    symptom: the user will be deleted and created again after every refresh.
    cause: Cognito adds the attribute `sub`. A refresh saves it as an input, and any change to the list replaces the user.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Cognito__UserPoolUser.User.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
    examples:
      bad: [{at: userAttributes, type: aws-native:cognito:UserPoolUser, inputs: {userAttributes: [{name: email, value: ada@example.com}]}}]
      good: [{type: aws-native:cognito:UserPoolUser, inputs: {username: ada}}]
  - id: aws-native-vpn-second-tunnel
    title: A VPN connection that describes one tunnel plans to remove the other after a refresh
    types: [aws-native:ec2:VpnConnection]
    each: vpnTunnelOptionsSpecifications
    when: size(self) == 1
    cause: AWS returns the options of both tunnels, and a refresh saves both as inputs.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__EC2__VPNConnection.Vpn.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
    examples:
      bad:
        - at: vpnTunnelOptionsSpecifications
          type: aws-native:ec2:VpnConnection
          inputs: {vpnTunnelOptionsSpecifications: [{tunnelInsideCidr: 169.254.100.0/30}]}
      good:
        - type: aws-native:ec2:VpnConnection
          inputs: {vpnTunnelOptionsSpecifications: [{tunnelInsideCidr: 169.254.100.0/30}, {tunnelInsideCidr: 169.254.101.0/30}]}
  - id: aws-native-instance-root-among-volumes
    title: An instance with `volumes` plans to remove its root volume from them after a refresh
    types: [aws-native:ec2:Instance]
    each: volumes
    when: size(self) > 0 && self.all(volume, !volume.device.matches('^/dev/(xvda|sda1?)$'))
    cause: AWS lists the root volume among the attached ones, and a refresh saves it as an input.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__EC2__Instance.Inst.sets.drifted.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
    examples:
      bad: [{at: volumes, type: aws-native:ec2:Instance, inputs: {volumes: [{device: /dev/sdf, volumeId: vol-1}]}}]
      good: [{type: aws-native:ec2:Instance, inputs: {volumes: [{device: /dev/xvda, volumeId: vol-0}, {device: /dev/sdf, volumeId: vol-1}]}}]
  - id: aws-native-beanstalk-template-options
    title: A Beanstalk configuration template plans to remove the default options after a refresh
    types: [aws-native:elasticbeanstalk:ConfigurationTemplate]
    each: optionSettings
    when: size(self) > 0 && size(self) < 40
    cause: AWS returns the platform's fifty or more options beside the program's, and a refresh saves them all as inputs.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__ElasticBeanstalk__ConfigurationTemplate.EbTemplate.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
    examples:
      bad:
        - at: optionSettings
          type: aws-native:elasticbeanstalk:ConfigurationTemplate
          inputs: {optionSettings: [{namespace: "aws:elasticbeanstalk:environment", optionName: EnvironmentType, value: SingleInstance}]}
      good: [{type: aws-native:elasticbeanstalk:ConfigurationTemplate, inputs: {applicationName: shop}}]
