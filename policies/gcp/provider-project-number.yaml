title: A provider whose `project` is a number replaces the resources that name a network by its id
effect: phantom-replace
types:
  - gcp:compute/subnetwork:Subnetwork
  - gcp:compute/router:Router
  - gcp:compute/route:Route
  - gcp:compute/globalAddress:GlobalAddress
  - gcp:compute/address:Address
  - gcp:compute/forwardingRule:ForwardingRule
  - gcp:compute/globalForwardingRule:GlobalForwardingRule
  - gcp:compute/haVpnGateway:HaVpnGateway
  - gcp:compute/vPNGateway:VPNGateway
  - gcp:compute/networkEndpointGroup:NetworkEndpointGroup
  - gcp:compute/regionNetworkEndpointGroup:RegionNetworkEndpointGroup
property: network
table:
  - when: &numbered self.network.matches('^projects/[0-9]+/')
  - types: [gcp:compute/regionBackendService:RegionBackendService]
    versions: ">=9.1"
    when: *numbered
    examples: &byNumber
      bad:
        - {at: network, inputs: {network: projects/123456789012/global/networks/main}}
  - types: [gcp:compute/regionBackendService:RegionBackendService]
    versions: "<9.1"
    effect: phantom-update
    when: *numbered
    examples: *byNumber
  # A firewall rule's network changes in place.
  - types: [gcp:compute/firewall:Firewall]
    effect: phantom-update
    when: *numbered
    examples: *byNumber
  - types: [gcp:compute/address:Address, gcp:compute/forwardingRule:ForwardingRule]
    when: self.subnetwork.matches('^projects/[0-9]+/')
    property: subnetwork
    cause: The API returns links with the project's id, and they never match a path with its number.
    cure: Pass the subnetwork's `selfLink`.
    examples:
      bad:
        - {at: subnetwork, inputs: {subnetwork: projects/123456789012/regions/us-east1/subnetworks/main}}
cause: A network's id is built with the project's number, but the API returns links with the project's id, and the two never match.
cure: >-
  Pass the network's `selfLink`. Or set the provider's `project` to the project's id, and preview it first, since a
  resource whose state holds the number may be replaced.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-gcp/issues/3400
  - https://github.com/hashicorp/terraform-provider-google/issues/11454
examples:
  bad:
    - {at: network, inputs: {network: projects/123456789012/global/networks/main}}
  good:
    - provider: {project: "123456789012"}
      inputs: {network: "${main.selfLink}"}
      others: [{name: main, type: gcp:compute/network:Network, inputs: {name: main}}]
    - {inputs: {network: projects/shop-123456/global/networks/main}}
