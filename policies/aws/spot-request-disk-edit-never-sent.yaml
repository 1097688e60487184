title: An edit to a spot request's disks never reaches its instance
effect: missed-diff
types: [aws:ec2/spotInstanceRequest:SpotInstanceRequest]
versions: ">=4"
table:
  - compare: rootBlockDevice.volumeSize
    when: output > 0 && self != output
    symptom: the update succeeded and changed nothing, so it will be planned again.
  - compare: ebsBlockDevices[*]
    when: outputs.ebsBlockDevices.exists(d, d.deviceName == self.deviceName && d.volumeSize > 0 && d.volumeSize != self.volumeSize)
    property: volumeSize
    sources: [https://github.com/hashicorp/terraform/issues/17219]
cause: The provider sends the disks only with a new request, and a change of size does not replace the request.
cure: Resize the volume outside the program and refresh, or put the old size back.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/24333
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceSpotInstanceRequestUpdate.goindex
examples:
  bad:
    - {at: rootBlockDevice.volumeSize, inputs: {rootBlockDevice: {volumeSize: 16}}, outputs: {rootBlockDevice: {volumeSize: 8}}}
    - at: ebsBlockDevices[0].volumeSize
      inputs: {ebsBlockDevices: [{deviceName: /dev/xvdm, volumeSize: 4}]}
      outputs: {ebsBlockDevices: [{deviceName: /dev/xvdm, volumeSize: 2}]}
  good:
    - {inputs: {rootBlockDevice: {volumeSize: 16}}, outputs: {rootBlockDevice: {volumeSize: 16, volumeType: gp3}}}
