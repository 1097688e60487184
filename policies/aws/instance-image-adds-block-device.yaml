title: An instance lists some EBS block devices while its image brings another
effect: phantom-replace
types: [aws:ec2/instance:Instance]
compare: ebsBlockDevices
when: size(self) > 0 && output.exists(d, !empty(d.?snapshotId) && !self.exists(e, e.deviceName == d.deviceName))
cause: The image's own data volume is read into the list, and a change to this list replaces the instance.
cure: Add `ebsBlockDevices` to `ignoreChanges`. Or list the image's volume too, exactly as the outputs show it, since an entry that differs replaces the instance.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/21806]
examples:
  bad:
    - at: ebsBlockDevices
      inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50}]}
      outputs: {ebsBlockDevices: [{deviceName: /dev/sdb, volumeSize: 8, snapshotId: snap-01}, {deviceName: /dev/sdf, volumeSize: 50, snapshotId: ""}]}
  good:
    - inputs: {ami: ami-01}
      outputs: {ebsBlockDevices: [{deviceName: /dev/sdb, volumeSize: 8, snapshotId: snap-01}]}
    - note: The image's volume is listed too.
      inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sdb, volumeSize: 8}, {deviceName: /dev/sdf, volumeSize: 50}]}
      outputs: {ebsBlockDevices: [{deviceName: /dev/sdb, volumeSize: 8, snapshotId: snap-01}, {deviceName: /dev/sdf, volumeSize: 50, snapshotId: ""}]}
