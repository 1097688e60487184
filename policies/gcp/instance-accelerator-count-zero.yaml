title: Setting an instance's accelerator count to zero is never planned
effect: missed-diff
types: [gcp:compute/instance:Instance]
versions: "<10"
compare: guestAccelerators
when: size(self) == 1 && self[0].count == 0 && output[0].count > 0
symptom: the instance will keep the accelerators that it has.
cause: This provider version discards any change to an accelerator whose count is zero.
cure: >-
  Upgrade the provider to 10.0.0 or later, or replace the instance. A change to its accelerators replaces it either way,
  which by default deletes its boot disk.
risks: [loses-data]
fix: {upgrade: 10.0.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/c48a71b06bf6b73b11404b0340e93b1637d2ec87/website/docs/guides/version_8_upgrade.html.markdown
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_instance.go
examples:
  bad:
    - at: guestAccelerators
      version: 9.35.0
      inputs: &none {guestAccelerators: [{type: nvidia-tesla-t4, count: 0}]}
      outputs: {guestAccelerators: [{type: nvidia-tesla-t4, count: 1}]}
  good:
    - inputs: {guestAccelerators: [{type: nvidia-tesla-t4, count: 1}]}
      outputs: {guestAccelerators: [{type: nvidia-tesla-t4, count: 1}]}
