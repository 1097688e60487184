title: A Filestore instance whose network is given by id is replaced on every run
effect: phantom-replace
types: [gcp:filestore/instance:Instance]
versions: <6.31
each: networks[*].network
when: self.startsWith('projects/') && inputs.networks[0].?connectMode.orValue('DIRECT_PEERING') == 'DIRECT_PEERING'
cause: The API returns only the network's name, and this provider version compares the text.
cure: Upgrade the provider to 6.31.0 or later.
fix: {upgrade: 6.31.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/11956
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/e5879b102469c4aaad44c7423fe0d3abac52aff1
examples:
  bad:
    - at: networks[0].network
      inputs: {networks: [{network: projects/shop/global/networks/main}]}
  good:
    - inputs: {networks: [{network: main}]}
