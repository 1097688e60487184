title: A device without its container path and permissions replaces the container
effect: refresh-drift
severity: high
types: [docker:index/container:Container]
each: devices[*]
when: has(self.hostPath) && (empty(self.?containerPath) || empty(self.?permissions))
table:
  - versions: ">=4.5.6, <5"
    symptom: the container will be replaced after every refresh.
  # These releases store a set as it is read after the create.
  - {versions: ">=3, <4.5.6", effect: phantom-replace}
cause: The stored device has both fields filled in, and any difference in `devices` replaces the container.
cure: >-
  Upgrade to 5.0.0 or later, or give `containerPath` and `permissions: "rwm"`. Either can replace a deployed container
  once, which loses the files that are not in a volume.
risks: [replaces-resource, loses-data]
fix: {upgrade: 5.0.0}
proof: reported
sources: [https://github.com/kreuzwerker/terraform-provider-docker/issues/603]
examples:
  bad:
    - at: devices[0]
      version: 4.11.0
      inputs: {name: vpn, devices: [{hostPath: /dev/fuse}]}
    - {at: "devices[0]", version: 4.5.5, inputs: {name: vpn, devices: [{hostPath: /dev/fuse}]}}
  good:
    - inputs: {name: vpn, devices: [{hostPath: /dev/fuse, containerPath: /dev/fuse, permissions: rwm}]}
    - version: 5.0.0
      inputs: {name: vpn, devices: [{hostPath: /dev/fuse}]}
