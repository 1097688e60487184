title: An instance that lists its root device in `ebsBlockDevices` is replaced on every run
effect: phantom-replace
types: [aws:ec2/instance:Instance]
# Only the image knows which name is the root device's.
compare: ebsBlockDevices
when: >-
  self.exists(d, d.deviceName == outputs.rootBlockDevice.deviceName)
  && !items(output).exists(d, d.deviceName == outputs.rootBlockDevice.deviceName)
cause: One entry names the image's root device. The provider reads that volume into `rootBlockDevice`, so the entry always looks new.
cure: Move the entry to `rootBlockDevice`, without its `deviceName`.
proof: reported
sources: [https://github.com/pulumi/pulumi-aws/issues/1790]
examples:
  bad:
    - at: ebsBlockDevices
      inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sda1, volumeSize: 100}]}
      outputs: {ebsBlockDevices: [], rootBlockDevice: &root {deviceName: /dev/sda1, volumeSize: 100}}
  good:
    - inputs: {ami: ami-01, rootBlockDevice: {volumeSize: 100}}
      outputs: {ebsBlockDevices: [], rootBlockDevice: *root}
    - inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50}]}
      outputs: {rootBlockDevice: *root}
    - note: The provider kept the entry.
      inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sda1, volumeSize: 100}]}
      outputs: {rootBlockDevice: *root}
