title: A firewall with `applyTos` comes off the servers that attach it themselves
effect: refresh-drift
severity: high
types: [hcloud:index/firewall:Firewall]
each: applyTos
when: "!empty(self)"
table:
  - rival:
      types: [hcloud:index/server:Server]
      join: [{refers: "firewallIds[*]"}]
      pair: self.all(target, !has(target.server))
  - rival:
      types: [hcloud:index/firewallAttachment:FirewallAttachment]
      join: [{refers: firewallId}]
      pair: >-
        size(self) != size(items(rival.?serverIds)) + size(items(rival.?labelSelectors))
        || self.exists(target, has(target.server) ? !(target.server in items(rival.?serverIds))
        : !(target.labelSelector in items(rival.?labelSelectors)))
cause: A firewall that lists targets owns them all, so after a refresh it removes those that the other resource adds.
cure: >-
  List every target in one `FirewallAttachment`, and remove `applyTos`. Include the servers that name the firewall in
  `firewallIds`, since the attachment takes the firewall off whatever it does not list.
proof: documented
sources: [https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/firewall/resource.go#L490]
examples:
  bad:
    - at: applyTos
      inputs: {name: web, applyTos: [{labelSelector: role=web}]}
      others:
        - {name: api, type: hcloud:index/server:Server, inputs: {firewallIds: ["${subject.id}"]}}
    - at: applyTos
      inputs: {name: web, applyTos: [{labelSelector: role=web}]}
      others:
        - name: api
          type: hcloud:index/firewallAttachment:FirewallAttachment
          inputs: {firewallId: "${subject.id}", serverIds: [7]}
  good:
    - inputs: {name: web}
      others:
        - {name: api, type: hcloud:index/server:Server, inputs: {firewallIds: ["${subject.id}"]}}
    - note: Both name the same targets.
      inputs: {name: web, applyTos: [{labelSelector: role=web}]}
      others:
        - name: api
          type: hcloud:index/firewallAttachment:FirewallAttachment
          inputs: {firewallId: "${subject.id}", labelSelectors: [role=web]}
