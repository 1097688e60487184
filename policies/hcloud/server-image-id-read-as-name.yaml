title: A server that names an official image by its id is replaced on every run
effect: phantom-replace
types: [hcloud:index/server:Server]
versions: ">=1.1, <1.11.1"
compare: image
# A snapshot has no name, so its id is read back as it is.
when: self.matches('^[0-9]+$') && !empty(output) && !output.matches('^[0-9]+$')
cause: These releases store the name of an official image in place of its id, and the image cannot change in place.
cure: Set `image` to the name that the state holds.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-hcloud/issues/174
  - https://github.com/hetznercloud/terraform-provider-hcloud/commit/3f20c141293e7927166544026a115d6eef828ca4
examples:
  bad:
    - {at: image, inputs: {name: web, image: "45557056"}, outputs: {image: debian-11}}
  good:
    - {inputs: {name: web, image: "98765432"}, outputs: {image: "98765432"}}
