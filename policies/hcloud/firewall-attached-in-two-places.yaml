title: Two resources decide where a firewall applies
effect: refresh-drift
table:
  - types: [hcloud:index/firewallAttachment:FirewallAttachment]
    property: serverIds
    rival:
      types: [hcloud:index/firewallAttachment:FirewallAttachment]
      join: [{same: firewallId}]
      pair: >-
        ['serverIds', 'labelSelectors'].exists(name, size(items(self[?name])) != size(items(rival[?name]))
        || items(self[?name]).exists(target, !(target in rival[name])))
    cause: An attachment owns all of its firewall's targets, so each one removes the other's.
    cure: >-
      Put all the servers and label selectors in one `FirewallAttachment`. Remove the other from the program and run
      `pulumi state delete` on it, since a real delete takes the firewall off its servers.
  - types: [hcloud:index/server:Server]
    when: "!empty(self.?firewallIds) && !self.?ignoreRemoteFirewallIds.orValue(false)"
    property: firewallIds
    fix: {set: {ignoreRemoteFirewallIds: "true"}}
    rival:
      types: [hcloud:index/firewallAttachment:FirewallAttachment]
      join: [{refers: "serverIds[*]"}]
      pair: "unknown(rival.firewallId) ? !hasUnknown(self.firewallIds) : !(rival.firewallId in self.firewallIds)"
cause: A server that lists firewalls owns them all, so it removes the one that the attachment adds.
cure: >-
  List every firewall in `firewallIds`, or set `ignoreRemoteFirewallIds: true`, which can also hide a later edit to
  `firewallIds`.
proof: documented
sources: [https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/firewall_attachment.md]
examples:
  bad:
    - at: serverIds
      inputs: {firewallId: 7, serverIds: [1]}
      others:
        - name: second
          type: 'hcloud:index/firewallAttachment:FirewallAttachment'
          inputs: {firewallId: 7, serverIds: [2]}
    - at: firewallIds
      type: hcloud:index/server:Server
      inputs: {name: web, firewallIds: [7]}
      others:
        - name: extra
          type: 'hcloud:index/firewallAttachment:FirewallAttachment'
          inputs: {firewallId: 8, serverIds: ['${subject.id}']}
  good:
    - inputs: {firewallId: 7, serverIds: [1, 2]}
    - note: Both name the same servers.
      inputs: {firewallId: 7, serverIds: [1, 2]}
      others:
        - name: second
          type: 'hcloud:index/firewallAttachment:FirewallAttachment'
          inputs: {firewallId: 7, serverIds: [2, 1]}
    - type: hcloud:index/server:Server
      inputs: {name: web, firewallIds: [7], ignoreRemoteFirewallIds: true}
      others:
        - name: extra
          type: 'hcloud:index/firewallAttachment:FirewallAttachment'
          inputs: {firewallId: 8, serverIds: ['${subject.id}']}
    - note: The server lists the firewall too.
      type: hcloud:index/server:Server
      inputs: {name: web, firewallIds: [7, 8]}
      others:
        - name: extra
          type: 'hcloud:index/firewallAttachment:FirewallAttachment'
          inputs: {firewallId: 8, serverIds: ['${subject.id}']}
    - note: Both name a firewall that does not exist yet.
      type: hcloud:index/server:Server
      inputs: {name: web, firewallIds: ["${wall.id}"]}
      others:
        - {name: wall, type: 'hcloud:index/firewall:Firewall', inputs: {name: edge}}
        - name: extra
          type: 'hcloud:index/firewallAttachment:FirewallAttachment'
          inputs: {firewallId: '${wall.id}', serverIds: ['${subject.id}']}
