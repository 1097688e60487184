# The provider compares inputs with inputs, so an edit that Azure ignores is never planned again.
effect: missed-diff
proof: reported
ignorable: false
symptom: the update succeeded, but Azure did not make this change.
table:
  - id: azure-native-cosmos-capability-not-applied
    title: A capability added to an existing Cosmos DB account is never applied
    types: ["azure-native:cosmosdb*:DatabaseAccount"]
    versions: ">=3"
    compare: capabilities
    when: &lacks self.exists(c, output.all(stored, stored.name.lowerAscii() != c.name.lowerAscii()))
    cause: &kept Azure accepts the request but leaves some capabilities as they were.
    cure: Turn the capability on with `az cosmosdb update --capabilities`, naming the account's other capabilities too, and refresh.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/2315]
    examples:
      bad:
        - at: capabilities
          type: azure-native:cosmosdb:DatabaseAccount
          inputs: {capabilities: [{name: EnableMongo}, {name: EnableMongoRetryableWrites}]}
          outputs: {capabilities: [{name: EnableMongo}]}
      good:
        - type: azure-native:cosmosdb:DatabaseAccount
          inputs: {capabilities: [{name: EnableMongo}]}
          outputs: {capabilities: [{name: DisableRateLimitingResponses}, {name: EnableMongo}]}
  - id: azure-native-cosmos-capability-not-applied
    types: ["azure-native:documentdb*:DatabaseAccount"]
    versions: ">=1, <3"
    compare: capabilities
    when: *lacks
    cause: *kept
    cure: >-
      Turn the capability on with `az cosmosdb update --capabilities`, naming the account's other capabilities too. A
      refresh may not show it in these releases, so check with `az cosmosdb show`.
    examples:
      bad:
        - at: capabilities
          type: azure-native:documentdb:DatabaseAccount
          inputs: {capabilities: [{name: EnableMongo}, {name: EnableMongoRetryableWrites}]}
          outputs: {capabilities: [{name: EnableMongo}]}
  - id: azure-native-job-schedule-parameter-not-applied
    title: A parameter added to an Automation job schedule is never applied
    types: ["azure-native:automation*:JobSchedule"]
    # From August 2024 an edit replaces it. 2.47 is the last release known to be older than that.
    versions: ">=1, <2.48"
    compare: parameters
    when: self.exists(name, output.all(stored, stored.lowerAscii() != name.lowerAscii()))
    cause: Azure takes the parameters only when it creates the job schedule.
    cure: >-
      Set `deleteBeforeReplace`, since the new job schedule can clash with the old one, and replace it. For later edits, set
      `replaceOnChanges: ["parameters"]` or upgrade the provider.
    risks: [replaces-resource]
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/3465, https://github.com/pulumi/pulumi-azure-native/pull/3506]
    examples:
      bad: [{at: parameters, type: azure-native:automation:JobSchedule, inputs: {parameters: {a: "1", b: "2"}}, outputs: {parameters: {A: "1"}}}]
      good: [{type: azure-native:automation:JobSchedule, inputs: {parameters: {a: "1"}}, outputs: {parameters: {A: "1"}}}]
  - id: azure-native-spring-app-switch-not-applied
    title: A Spring app is created without the `httpsOnly` or `public` that it asks for
    types: &app ["azure-native:appplatform*:App"]
    versions: ">=1, <2"
    compare: properties.httpsOnly
    when: &off self == true && output == false
    symptom: &created the app was created with this switched off.
    cause: &ignored Azure ignored the switch when it created the app.
    cure: &toggle Deploy once with `{property}` false, which is what the app has now, and then with true.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/2093]
    examples:
      bad: [{at: properties.httpsOnly, type: azure-native:appplatform:App, inputs: {properties: {httpsOnly: true}}, outputs: {properties: {httpsOnly: false}}}]
      good: [{type: azure-native:appplatform:App, inputs: {properties: {httpsOnly: true}}, outputs: {name: shop}}]
  - id: azure-native-spring-app-switch-not-applied
    types: *app
    versions: ">=1, <2"
    compare: properties.public
    when: *off
    symptom: *created
    cause: *ignored
    cure: *toggle
    examples:
      bad: [{at: properties.public, type: azure-native:appplatform:App, inputs: {properties: {public: true}}, outputs: {properties: {public: false}}}]
  - id: azure-native-cdn-origin-not-applied
    title: An edit to the origins of a CDN endpoint is never applied
    types: ["azure-native:cdn*:Endpoint"]
    versions: ">=1"
    compare: origins
    when: >-
      self.exists(o, !output.exists(stored, stored.name.lowerAscii() == o.name.lowerAscii()
      && ['hostName', 'originHostHeader', 'httpPort', 'httpsPort', 'priority', 'weight', 'enabled'].all(field,
      !(field in o) || empty(stored[?field]) || toJson(o[field]).lowerAscii() == toJson(stored[field]).lowerAscii())))
    cause: Azure takes the inline origins only when it creates the endpoint.
    cure: Make the same change with `az cdn origin`, and refresh.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/1907]
    examples:
      bad:
        - {at: origins, type: azure-native:cdn:Endpoint, inputs: {origins: [{name: site, hostName: new.example.com}]}, outputs: {origins: [{name: site, hostName: old.example.com}]}}
        - {at: origins, type: azure-native:cdn:Endpoint, inputs: {origins: [{name: shop, hostName: example.com}]}, outputs: {origins: [{name: site, hostName: example.com}]}}
      good:
        - type: azure-native:cdn:Endpoint
          inputs: {origins: [{name: site, hostName: Example.com, httpsPort: 443}]}
          outputs: {origins: [{name: site, hostName: example.com, httpsPort: 443, enabled: true}, {name: spare, hostName: example.org}]}
  - id: azure-native-server-parameter-not-applied
    title: A PostgreSQL server parameter keeps its old value
    types: ["azure-native:dbforpostgresql*:Configuration"]
    versions: ">=2"
    compare: value
    when: self.matches('^[0-9]+$') && output.matches('^[0-9]+$') && int(self) != int(output)
    cause: Azure can ignore a request to set a parameter to its default.
    cure: Set the value with `az postgres flexible-server parameter set`, and refresh.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/4736]
    examples:
      bad: [{at: value, type: azure-native:dbforpostgresql:Configuration, inputs: {value: "859"}, outputs: {value: "200"}}]
      good: [{type: azure-native:dbforpostgresql:Configuration, inputs: {value: "ON"}, outputs: {value: "on", isConfigPendingRestart: false}}]
  - id: azure-native-server-parameter-awaits-restart
    title: A database server parameter takes effect only after a restart that Pulumi does not make
    types: ["azure-native:dbforpostgresql*:Configuration", "azure-native:dbformysql*:Configuration"]
    versions: ">=2"
    severity: medium
    compare: value
    when: toJson(outputs.isConfigPendingRestart).lowerAscii() in ['true', '"true"']
    symptom: when Azure was last read, the server was still running with the old value.
    cause: The server reads this parameter only when it starts, and the provider does not restart it.
    cure: Restart the server at a suitable time, and refresh.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/3618]
    examples:
      bad:
        - {at: value, type: azure-native:dbforpostgresql:Configuration, inputs: {value: pg_cron}, outputs: {isConfigPendingRestart: true}}
        - {at: value, type: azure-native:dbformysql:Configuration, inputs: {value: "ON"}, outputs: {isConfigPendingRestart: "True"}}
      good: [{type: azure-native:dbformysql:Configuration, inputs: {value: "ON"}, outputs: {isConfigPendingRestart: "False"}}]
  - id: azure-native-app-kind-not-applied
    title: A web app that asks to be a container app is not one
    types: ["azure-native:web*:WebApp", "azure-native:web*:WebAppSlot"]
    versions: ">=2"
    severity: medium
    compare: kind
    when: >-
      'container' in self.lowerAscii().split(',') && !empty(output) && !output.lowerAscii().contains('container')
      && inputs.?siteConfig.?linuxFxVersion.orValue('').lowerAscii() != 'sitecontainers'
    symptom: Azure has stored another kind, and no preview or refresh will show it.
    cause: Azure settles the kind itself, and the provider never compares its answer with the program.
    cure: Check that `siteConfig.linuxFxVersion` names an image, as in `DOCKER|IMAGE`. Do not edit `kind` to match, since that can replace the app.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/4748]
    examples:
      bad: [{at: kind, type: azure-native:web:WebApp, inputs: {kind: "functionapp,linux,container"}, outputs: {kind: "functionapp,linux"}}]
      good: [{type: azure-native:web:WebApp, inputs: {kind: app}, outputs: {kind: "app,linux,container"}}]
  - id: azure-native-cosmos-identity-not-removed
    title: An identity that was removed from a Cosmos DB account stays attached
    types: ["azure-native:cosmosdb*:DatabaseAccount"]
    versions: ">=3"
    compare: identity.userAssignedIdentities
    when: output.exists(stored, self.all(id, id.lowerAscii() != stored.lowerAscii()))
    ignorable: true
    symptom: the account has an identity that the program does not list, and no update is planned.
    cause: Azure keeps an identity that a request leaves out, and releases before April 2026 only left it out.
    cure: If nothing needs it, such as the account's encryption key, detach it with `az cosmosdb identity remove` and refresh. If it is managed elsewhere, add `{property}` to `ignoreChanges`.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/4635, https://github.com/pulumi/pulumi-azure-native/pull/4640]
    examples:
      bad:
        - at: identity.userAssignedIdentities
          type: azure-native:cosmosdb:DatabaseAccount
          inputs: {identity: {userAssignedIdentities: [/identities/one]}}
          outputs: {identity: {userAssignedIdentities: {/identities/one: {}, /identities/two: {}}}}
      good:
        - type: azure-native:cosmosdb:DatabaseAccount
          inputs: {identity: {userAssignedIdentities: [/identities/One]}}
          outputs: {identity: {userAssignedIdentities: {/identities/one: {clientId: "1"}}}}
