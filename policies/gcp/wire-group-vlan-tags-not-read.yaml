title: A wire group's VLAN tags are lost at every refresh
effect: refresh-drift
types: [gcp:compute/wireGroup:WireGroup]
versions: "<9.8"
each: endpoints[*].interconnects[*].vlanTags
when: "size(self) > 0"
cause: This provider version looks for the tags under the wrong key of the API's response.
cure: Upgrade the provider to 9.8.0 or later.
fix: {upgrade: 9.8.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/bd7e01fe5c80a34689181c86f3f691e21be8dfa5
examples:
  bad:
    - at: endpoints[0].interconnects[0].vlanTags
      inputs: {endpoints: [{endpoint: east, interconnects: [{interconnectName: one, vlanTags: [100]}]}]}
  good:
    - inputs: {endpoints: [{endpoint: east, interconnects: [{interconnectName: one}]}]}
