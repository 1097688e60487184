title: A server with inline networks fights with a `ServerNetwork`
effect: refresh-drift
types: [hcloud:index/server:Server]
when: "!empty(self.?networks)"
property: networks
rival:
  types: [hcloud:index/serverNetwork:ServerNetwork]
  join:
    - refers: serverId
  # A subnet's id starts with that of its network.
  pair: >-
    !self.networks.exists(n, items(n.?aliasIps).sort() == items(rival.?aliasIps).sort()
    && (has(n.networkId) ? string(n.networkId) : n.subnetId.sub('-.*', ''))
    == (has(rival.networkId) ? string(rival.networkId) : rival.subnetId.sub('-.*', '')))
cause: Both resources write the server's network attachments, so after a refresh each undoes the other.
cure: >-
  Move the attachment into `networks`, and give each entry the `ip` that it has, or the update may attach the server anew
  with another address. Remove the `ServerNetwork` from the program and run `pulumi state delete` on it, since a real
  delete detaches the server.
proof: reported
sources: [https://github.com/hetznercloud/terraform-provider-hcloud/issues/724]
examples:
  bad:
    - at: networks
      inputs: {name: web, networks: [{networkId: 7, aliasIps: [10.0.0.9]}]}
      others:
        - name: private
          type: 'hcloud:index/serverNetwork:ServerNetwork'
          inputs: {serverId: '${subject.id}', networkId: 7}
    - at: networks
      inputs: {name: web, networks: [{networkId: 7}]}
      others:
        - name: private
          type: 'hcloud:index/serverNetwork:ServerNetwork'
          inputs: {serverId: '${subject.id}', subnetId: 8-10.1.0.0/24}
  good:
    - note: Both describe the same attachment.
      inputs: {name: web, networks: [{networkId: 7}]}
      others:
        - name: private
          type: 'hcloud:index/serverNetwork:ServerNetwork'
          inputs: {serverId: '${subject.id}', subnetId: 7-10.0.0.0/24}
    - inputs: {name: web}
      others:
        - name: private
          type: 'hcloud:index/serverNetwork:ServerNetwork'
          inputs: {serverId: '${subject.id}', networkId: 7}
    - inputs: {name: web, networks: [{networkId: 7, aliasIps: [10.0.0.9]}]}
