title: A machine image that is taken with `guestFlush` is replaced on every run
effect: phantom-replace
types: [gcp:compute/machineImage:MachineImage]
each: guestFlush
when: self == true
cause: The API does not return the option, so the provider stores `false` and replaces the image to set it again.
cure: Put `guestFlush` in `ignoreChanges`. Take it out again before a change that replaces the image.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_instance_from_machine_image_test.go#L1635]
examples:
  bad:
    - at: guestFlush
      inputs: {guestFlush: true}
  good:
    - inputs: {guestFlush: false}
