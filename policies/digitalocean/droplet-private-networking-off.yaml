title: A Droplet with `privateNetworking` off is updated on every run
effect: phantom-update
types: [digitalocean:index/droplet:Droplet]
table:
  - {each: privateNetworking, when: "self == false && !resource.?exists.orValue(false)"}
  - {compare: privateNetworking, when: self == false && output == true}
cause: Every new Droplet is in a VPC, so the setting is read back as true. The provider cannot turn it off.
cure: >-
  Remove `privateNetworking`. A VPC of its own keeps a Droplet apart from others, but a new `vpcUuid` replaces a
  deployed Droplet and its disk.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/droplet.md?plain=1#L52
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go#L523
examples:
  bad:
    - at: privateNetworking
      inputs: {name: web, privateNetworking: false}
    - at: privateNetworking
      inputs: {name: web, privateNetworking: false}
      outputs: {privateNetworking: true}
  good:
    - note: An old Droplet that is in no VPC.
      inputs: {name: web, privateNetworking: false}
      outputs: {}
    - inputs: {name: web, privateNetworking: true}
