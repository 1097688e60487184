title: Removing the block devices of a launch configuration plans nothing
family: removed-stays
types: [aws:ec2/launchConfiguration:LaunchConfiguration]
table:
  - {path: rootBlockDevice, value: {volumeSize: 16}}
  # A suppressed ephemeral device is read back as an EBS device.
  - path: ebsBlockDevices
    value: [{deviceName: /dev/sdf, volumeSize: 50}]
    when: outputs.ebsBlockDevices.exists(d, !items(self.?ephemeralBlockDevices).exists(e, e.deviceName == d.deviceName))
cure: Replace the launch configuration with `pulumi up --replace`, or put `{property}` back.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/846
  - https://github.com/hashicorp/terraform/issues/14350
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourceLaunchConfiguration.goindex
