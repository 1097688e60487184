title: Edits to a policy, query or script that holds a resource id are not planned
effect: missed-diff
versions: ">=2.32"
when: holdsResourceId(self, path[0]) && !tagsTrackContent()
ignorable: false
cause: The provider takes text with a resource id in it for an id, and compares only from there to the end of that line.
cure: Put a hash of the text in a tag such as `hash`, so that each edit changes another input too.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure-native/issues/3620
  - https://github.com/pulumi/pulumi-azure-native/pull/2993
  - https://github.com/pulumi/pulumi-azure-native/blob/5444331a50f755af97fca5427b12df28c19ec45a/provider/pkg/provider/diff.go
table:
  - types:
      - "azure-native:apimanagement*:Policy"
      - "azure-native:apimanagement*:ApiPolicy"
      - "azure-native:apimanagement*:ApiOperationPolicy"
      - "azure-native:apimanagement*:ProductPolicy"
      - "azure-native:apimanagement*:PolicyFragment"
      - "azure-native:apimanagement*:WorkspacePolicy"
      - "azure-native:apimanagement*:WorkspaceApiPolicy"
      - "azure-native:apimanagement*:WorkspaceApiOperationPolicy"
      - "azure-native:apimanagement*:WorkspaceProductPolicy"
      - "azure-native:apimanagement*:WorkspacePolicyFragment"
    each: value
    when: holdsResourceId(self, path[0])
    cure: Move the id into a named value, and refer to that from the policy.
  - types: ["azure-native:applicationinsights*:Workbook"]
    each: serializedData
    examples:
      bad:
        - at: serializedData
          type: azure-native:applicationinsights:Workbook
          inputs: {serializedData: &workbook '{"items":[],"fallbackResourceIds":["/subscriptions/0/resourceGroups/rg/providers/Microsoft.Insights/components/shop"]}'}
      good: [{type: azure-native:applicationinsights:Workbook, inputs: {serializedData: *workbook, tags: {hash: 5d41402a}}}]
  - types: ["azure-native:monitor*:ScheduledQueryRule"]
    each: criteria.allOf[*].query
    examples:
      bad:
        - at: criteria.allOf[0].query
          type: azure-native:monitor:ScheduledQueryRule
          inputs: {criteria: {allOf: [{query: 'Heartbeat | where _ResourceId =~ "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/web"'}]}}
  - types: ["azure-native:resources*:AzureCliScript", "azure-native:resources*:AzurePowerShellScript"]
    each: scriptContent
    when: holdsResourceId(self, path[0]) && !tagsTrackContent() && !has(inputs.forceUpdateTag)
    cure: Pass the id in `environmentVariables`, or set `forceUpdateTag` to a hash of the script. Either runs the script again, so it must be safe to repeat.
    examples:
      bad:
        - at: scriptContent
          type: azure-native:resources:AzureCliScript
          inputs: {scriptContent: &script az resource show --ids /subscriptions/0/resourceGroups/rg/providers/Microsoft.Web/sites/shop}
  - types: ["azure-native:compute*:VirtualMachineRunCommandByVirtualMachine"]
    each: source.script
    cure: Pass the id in `parameters`. That runs the script again, so it must be safe to repeat.
    examples:
      bad: [{at: source.script, type: azure-native:compute:VirtualMachineRunCommandByVirtualMachine, inputs: {source: {script: *script}}}]
examples:
  bad:
    - at: value
      type: azure-native:apimanagement:ApiOperationPolicy
      inputs:
        value: <set-variable name="job" value="/subscriptions/0/resourceGroups/rg/providers/Microsoft.App/jobs/nightly" />
  good:
    - type: azure-native:apimanagement:ApiOperationPolicy
      inputs: {value: '<set-variable name="job" value="{{job-id}}" />'}
    - note: a path that is no resource id
      type: azure-native:apimanagement:ApiOperationPolicy
      inputs: {value: '<rewrite-uri template="/subscriptions/{id}/invoices" />'}
    - note: A secret is compared in full.
      type: azure-native:apimanagement:ApiOperationPolicy
      inputs: {value: {$secret: '<set-variable name="job" value="/subscriptions/0/resourceGroups/rg/providers/Microsoft.App/jobs/nightly" />'}}
