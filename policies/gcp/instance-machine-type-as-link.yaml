title: An instance whose machine type is a link is updated on every run
effect: phantom-update
types: [gcp:compute/instance:Instance]
versions: <7.24
each: machineType
canonical: self.sub('^.*/machineTypes/', '')
cause: The provider stores only the machine type's name, and this version compares it with the link as text.
cure: Write only the machine type's name, or upgrade the provider to 7.24.0 or later.
fix: {safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/34bd5dfdf9e958218200fb08c026e9dd3fb931a4]
examples:
  bad:
    - at: machineType
      inputs: {machineType: zones/us-east1-b/machineTypes/e2-small}
  good:
    - inputs: {machineType: e2-small}
