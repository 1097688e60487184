title: A launch configuration with `noDevice` among its ephemeral devices is replaced again and again
types: [aws:ec2/launchConfiguration:LaunchConfiguration]
each: ephemeralBlockDevices[*]
when: self.noDevice == true && empty(self.?virtualName)
property: noDevice
table:
  # These versions save the devices as they were planned, until a refresh reads them.
  - {versions: ">=6.51", effect: refresh-drift}
  - {versions: ">=5.10, <6.51", effect: phantom-replace}
risks: [replaces-resource]
cause: The provider reads a mapping with no `virtualName` back as an EBS device, so the ephemeral one seems to be missing.
cure: Move the entry to `ebsBlockDevices`, which sends the same mapping. The edit may replace the launch configuration once more.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/28485
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.flattenBlockDeviceMappings.goindex
examples:
  bad:
    - {at: "ephemeralBlockDevices[0].noDevice", inputs: {ephemeralBlockDevices: [{deviceName: /dev/sdb, noDevice: true}]}}
    - {at: "ephemeralBlockDevices[0].noDevice", version: 6.15.0, inputs: {ephemeralBlockDevices: [{deviceName: /dev/sdb, noDevice: true}]}}
  good:
    - inputs: {ebsBlockDevices: [{deviceName: /dev/sdb, noDevice: true, deleteOnTermination: true}]}
    - inputs: {ephemeralBlockDevices: [{deviceName: /dev/sdb, virtualName: ephemeral0}]}
