title: A peering undoes the route exchange that a routes configuration sets
effect: refresh-drift
types: [gcp:compute/networkPeering:NetworkPeering]
rival:
  types: [gcp:compute/networkPeeringRoutesConfig:NetworkPeeringRoutesConfig]
  join: [{refers: peering}]
  # Both sides of a peering may have one name, so the network must be the same too.
  pair: >-
    self.network.sub('.*/', '') == rival.network.sub('.*/', '')
    && self[?row.name].orValue(false) != rival[row.name]
table:
  - {property: exportCustomRoutes, values: {name: exportCustomRoutes}}
  - {property: importCustomRoutes, values: {name: importCustomRoutes}}
cause: The peering owns this setting too, and it defaults to `false`. After each refresh the two resources undo each other.
cure: Give the peering the `{property}` that the routes configuration has. The routes configuration is needed only for a peering that Google made.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/website/docs/r/compute_network_peering_routes_config.html.markdown?plain=1#L25
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_network_peering.go#L237
examples:
  bad:
    - at: exportCustomRoutes
      inputs: {name: hub, network: projects/shop/global/networks/main, importCustomRoutes: true}
      others: &routes
        - name: routes
          type: gcp:compute/networkPeeringRoutesConfig:NetworkPeeringRoutesConfig
          inputs: {peering: "${subject.name}", network: main, exportCustomRoutes: true, importCustomRoutes: true}
    - at: importCustomRoutes
      inputs: {name: hub, network: projects/shop/global/networks/main, exportCustomRoutes: true}
      others: *routes
  good:
    - inputs: {name: hub, network: projects/shop/global/networks/main, exportCustomRoutes: true, importCustomRoutes: true}
      others: *routes
    - {inputs: {name: hub, network: projects/shop/global/networks/other}, others: *routes}
