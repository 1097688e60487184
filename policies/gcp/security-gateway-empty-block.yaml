title: A BeyondCorp gateway setting that is made with an empty object is updated on every run
effect: phantom-update
versions: <9.8
when: self == {}
table:
  - types: [gcp:beyondcorp/securityGateway:SecurityGateway]
    each: serviceDiscovery
    examples:
      bad:
        - {at: serviceDiscovery, inputs: {serviceDiscovery: {}}}
  - types: [gcp:beyondcorp/securityGatewayApplication:SecurityGatewayApplication]
    each: upstreams[*].proxyProtocol.contextualHeaders.*
    examples:
      bad:
        - at: upstreams[0].proxyProtocol.contextualHeaders.userInfo
          inputs: {upstreams: [{proxyProtocol: {contextualHeaders: {userInfo: {}, outputType: JSON}}}]}
cause: This provider version neither sends nor reads back an empty object.
cure: Upgrade the provider to 9.8.0 or later. The setting then takes effect.
fix: {upgrade: 9.8.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/aacb16923e60643fa48edd4c4a1fd5f047d206e5]
examples:
  good:
    - {type: gcp:beyondcorp/securityGateway:SecurityGateway, version: 9.8.0, inputs: {serviceDiscovery: {}}}
