title: A custom machine type that equals a standard one is updated on every run
effect: phantom-update
types: [gcp:compute/instance:Instance]
compare: machineType
# A type with another number of CPUs was set by somebody else.
when: >-
  self.contains('custom-') && output != '' && !output.contains('custom-')
  && (!output.matches('-[0-9]+$') || self.contains('custom-' + output.sub('.*-', '') + '-'))
cause: Compute Engine turns the custom type into the standard type of the same size.
cure: Use the machine type that the state holds.
fix: {set: output}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_instance.html.markdown]
examples:
  bad:
    - {at: machineType, inputs: {machineType: n2-custom-2-8192}, outputs: {machineType: n2-standard-2}}
  good:
    - {inputs: {machineType: n2-custom-2-6144}, outputs: {machineType: n2-custom-2-6144}}
    - {inputs: {machineType: n2-standard-2}, outputs: {machineType: n2-standard-2}}
