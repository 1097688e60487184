title: An edit to an instance's inline EBS block device is never planned
effect: missed-diff
types: [aws:ec2/instance:Instance]
compare: ebsBlockDevices[*]
when: isSet(self[row.field]) && outputs.ebsBlockDevices.exists(d, d.deviceName == self.deviceName && d[row.field] != self[row.field])
cause: The provider applies inline block devices only when it creates the instance, and tells them apart by name and snapshot.
cure: >-
  Change the disk outside the program. Or import every data disk as an ebs.Volume with a VolumeAttachment and remove the
  whole of `ebsBlockDevices`, since removing one entry replaces the instance.
proof: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/21806
  - https://github.com/hashicorp/terraform/issues/17769
table:
  - {property: volumeSize, values: {field: volumeSize}}
  - {property: volumeType, values: {field: volumeType}}
  - {property: iops, values: {field: iops}}
  - {property: throughput, values: {field: throughput}}
  - property: tags
    when: outputs.ebsBlockDevices.exists(d, d.deviceName == self.deviceName && self.tags.exists(k, k in d.tags && d.tags[k] != self.tags[k]))
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/19406]
examples:
  bad:
    - at: ebsBlockDevices[0].volumeSize
      inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 100}]}
      outputs: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50, volumeType: gp3}]}
      replay:
        written: &written {ami: ami-12c6146b, instanceType: t3.micro}
        before: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50}]}
    - at: ebsBlockDevices[0].tags
      inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sdf, tags: {Team: web}}]}
      outputs: {ebsBlockDevices: [{deviceName: /dev/sdf, tags: {Team: data}}]}
      replay:
        written: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50, tags: {Team: web}}], ami: ami-12c6146b, instanceType: t3.micro}
        before: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50, tags: {Team: data}}]}
    - {at: "ebsBlockDevices[0].volumeType", inputs: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeType: gp3}]}, outputs: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeType: gp2}]}, replay: {skip: It is not set up for the lab.}}
    - {at: "ebsBlockDevices[0].iops", inputs: {ebsBlockDevices: [{deviceName: /dev/sdf, iops: 4000}]}, outputs: {ebsBlockDevices: [{deviceName: /dev/sdf, iops: 3000}]}, replay: {skip: It is not set up for the lab.}}
    - {at: "ebsBlockDevices[0].throughput", inputs: {ebsBlockDevices: [{deviceName: /dev/sdf, throughput: 250}]}, outputs: {ebsBlockDevices: [{deviceName: /dev/sdf, throughput: 125}]}, replay: {skip: It is not set up for the lab.}}
  good:
    - note: The order of the devices does not matter.
      inputs: {ami: ami-01, ebsBlockDevices: [{deviceName: /dev/sdg, volumeSize: 100}, {deviceName: /dev/sdf, volumeSize: 50}]}
      outputs: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50, volumeType: gp3}, {deviceName: /dev/sdg, volumeSize: 100, volumeType: gp3}]}
      replay: {written: {ami: ami-12c6146b, instanceType: t3.micro}, before: {instanceType: t3.small}}
