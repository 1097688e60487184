title: A Cosmos DB account that leaves out a capability that Azure added is replaced
effect: phantom-replace
types: [azure:cosmosdb/account:Account]
versions: ">=4"
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/14301
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8460
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/cosmosdb_account_resource.go#L153-L158
table:
  - each: capabilities
    # A set that the program gives is saved as it was planned, until a refresh reads it.
    versions: ">=5.88"
    effect: refresh-drift
    severity: high
    symptom: the account will be replaced after a refresh.
    when: &mongo >-
      inputs.kind == 'MongoDB' && inputs.?mongoServerVersion.orValue('') != '3.2'
      && !empty(self) && self.all(c, !(c.name.lowerAscii() in ['enablemongo', 'mongodbv3.4']))
    cause: &adds Azure adds `EnableMongo` to a MongoDB account, and removing it replaces the account, with the loss of its data.
    cure: &keep >-
      Add `capabilities` to `ignoreChanges`, or add `{name: "EnableMongo"}` to the list. Before you add it on a deployed
      account, refresh and check that the outputs show it, since otherwise this edit replaces the account.
    risks: [loses-data]
    fix: {ignore: true}
  - each: capabilities
    versions: ">=4.1, <5.88"
    when: *mongo
    cause: *adds
    cure: *keep
    risks: [loses-data]
    fix: {ignore: true}
    examples:
      bad: [{at: capabilities, version: 5.87.0, inputs: {kind: MongoDB, capabilities: [{name: EnableServerless}]}}]
  - compare: capabilities
    when: >-
      !empty(self) && output.exists(stored, stored.name == 'AllowSelfServeUpgradeToMongo36'
      && self.all(c, c.name != stored.name))
    cause: Azure has added `AllowSelfServeUpgradeToMongo36`, and removing it replaces the account, with the loss of its data.
    cure: List every capability that the outputs show, or add `capabilities` to `ignoreChanges`.
    fix: {ignore: true}
examples:
  bad:
    - at: capabilities
      inputs: {kind: MongoDB, capabilities: [{name: EnableServerless}]}
    - at: capabilities
      inputs: {kind: MongoDB, mongoServerVersion: "3.2", capabilities: [{name: EnableAggregationPipeline}]}
      outputs: {capabilities: [{name: EnableAggregationPipeline}, {name: AllowSelfServeUpgradeToMongo36}]}
  good:
    - inputs: {kind: MongoDB, capabilities: [{name: EnableServerless}, {name: EnableMongo}]}
    - inputs: {kind: GlobalDocumentDB, capabilities: [{name: EnableServerless}]}
    - note: The provider refuses this list, so nothing is deployed.
      inputs: {kind: MongoDB, capabilities: [{name: MongoDBv3.4}]}
    - note: This release uses an older API, which adds nothing.
      version: 4.0.0
      inputs: {kind: MongoDB, capabilities: [{name: mongoEnableDocLevelTTL}]}
    - note: Without the list, the provider keeps what Azure has.
      inputs: {kind: MongoDB}
