title: A value in the wrong letter case is updated on every run
effect: phantom-update
versions: ">=5.44, <6"
canonical: row.names.filter(name, name.lowerAscii() == self.lowerAscii())[0]
remediate: true
cause: Version 5 accepts this value in any case but compares it exactly, and Azure returns its own spelling.
cure: Spell the value as Azure does.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure/issues/1572
  - https://github.com/pulumi/pulumi-azure/blob/v5.89.0/patches/0009-Make-fields-case-insensitive-for-backward-compatibil.patch
table:
  - types: [azure:lb/probe:Probe, azure:lb/natRule:NatRule, azure:lb/natPool:NatPool]
    each: protocol
    values: {names: [Tcp, Udp, Http, Https, All]}
  - types: [azure:network/applicationGateway:ApplicationGateway]
    each: httpListeners[*].protocol
    values: {names: [Http, Https]}
  - types: [azure:network/applicationGateway:ApplicationGateway]
    each: backendHttpSettings[*].protocol
    values: {names: [Http, Https]}
  - types: [azure:cosmosdb/account:Account]
    each: consistencyPolicy.consistencyLevel
    values: {names: [BoundedStaleness, ConsistentPrefix, Eventual, Session, Strong]}
examples:
  bad:
    - at: protocol
      inputs: {port: 443, protocol: tcp}
    - at: httpListeners[0].protocol
      type: azure:network/applicationGateway:ApplicationGateway
      inputs: {httpListeners: [{name: web, protocol: HTTPS}]}
    - at: backendHttpSettings[0].protocol
      type: azure:network/applicationGateway:ApplicationGateway
      inputs: {backendHttpSettings: [{name: web, protocol: http}]}
    - at: consistencyPolicy.consistencyLevel
      type: azure:cosmosdb/account:Account
      inputs: {consistencyPolicy: {consistencyLevel: session}}
  good:
    - inputs: {port: 443, protocol: Tcp}
    - note: a load-balancing rule ignores case
      type: azure:lb/rule:Rule
      inputs: {protocol: tcp}
