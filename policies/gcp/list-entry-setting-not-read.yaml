title: A list entry with a setting that the provider does not read back is updated on every run
effect: phantom-update
table:
  - types: [gcp:agenticapplications/analystAgentPersona:AnalystAgentPersona]
    each: mcpDataSources[*]
    when: isSet(self.?apiKey)
    property: apiKey
  - types: [gcp:agenticapplications/analystAgentPersona:AnalystAgentPersona]
    each: mcpDataSources[*]
    when: isSet(self.?clientSecret)
    property: clientSecret
  - types: [gcp:vmwareengine/cluster:Cluster]
    each: datastoreMountConfigs[*]
    when: self.ignoreColocation == true
    property: ignoreColocation
    cure: Once the datastore is mounted, put `{property}` in `ignoreChanges`.
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/vmwareengine/resource_vmwareengine_cluster.go]
    examples:
      bad:
        - at: datastoreMountConfigs[0].ignoreColocation
          inputs: {datastoreMountConfigs: [{datastore: far, ignoreColocation: true}]}
      good:
        - {type: gcp:vmwareengine/cluster:Cluster, inputs: {datastoreMountConfigs: [{datastore: near, ignoreColocation: false}]}}
cause: The provider rebuilds each entry from the API's response and leaves this setting out, so it plans to add it again.
cure: Put `{property}` in `ignoreChanges`. Take it out again before you change anything in the list, or the entry may be sent without its secret.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/agenticapplications/resource_agentic_applications_analyst_agent_persona.go]
examples:
  bad:
    - at: mcpDataSources[0].apiKey
      type: gcp:agenticapplications/analystAgentPersona:AnalystAgentPersona
      inputs: {mcpDataSources: [{apiKey: example}]}
    - at: mcpDataSources[0].clientSecret
      type: gcp:agenticapplications/analystAgentPersona:AnalystAgentPersona
      inputs: {mcpDataSources: [{clientSecret: example}]}
  good:
    - {type: gcp:agenticapplications/analystAgentPersona:AnalystAgentPersona, inputs: {mcpDataSources: [{apiKeyName: x-api-key}]}}
