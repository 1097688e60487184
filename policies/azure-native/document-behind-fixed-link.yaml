title: Edits to a blob that Azure loads from a link are never planned
effect: missed-diff
versions: ">=1"
# A document kept elsewhere may never change. One that this program uploads changes with it.
rival:
  types: [azure-native:storage:Blob]
  when: "!looksVersioned(self.blobName)"
  pair: unknown(self) || self.endsWith('/' + rival.blobName)
cause: Azure reads the link only when the resource is written, and the provider compares only the link.
cure: Pass the document itself, or put its version or hash in the blob's name.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29260
  - https://github.com/pulumi/pulumi-azure-native/pull/118
table:
  - types:
      - "azure-native:apimanagement*:Api"
      - "azure-native:apimanagement*:Policy"
      - "azure-native:apimanagement*:ApiPolicy"
      - "azure-native:apimanagement*:ApiOperationPolicy"
      - "azure-native:apimanagement*:ProductPolicy"
    each: value
    when: inputs.format.contains('-link')
    rival: {join: [{uses: value, by: [url]}]}
  - types: ["azure-native:automation*:Runbook"]
    each: publishContentLink.uri
    when: "!tagsTrackContent() && !has(inputs.publishContentLink.contentHash) && !has(inputs.publishContentLink.version)"
    rival: {join: [{uses: publishContentLink, by: [url]}]}
    cure: Put a version or a hash of the script in the blob's name.
    proof: documented
    sources: &diff [https://github.com/pulumi/pulumi-azure-native/blob/5444331a50f755af97fca5427b12df28c19ec45a/provider/pkg/provider/diff.go]
    examples:
      bad: [{at: publishContentLink.uri, type: azure-native:automation:Runbook, inputs: {publishContentLink: {uri: "${file.url}"}}, others: &blob [{name: file, type: azure-native:storage:Blob, inputs: {blobName: setup}}]}]
  - types: ["azure-native:resources*:Deployment"]
    each: properties.templateLink.uri
    when: "!tagsTrackContent() && !has(inputs.properties.templateLink.contentVersion)"
    rival: {join: [{uses: properties, by: [url]}]}
    cure: &rerun Put a version or a hash of the file in the blob's name. It then runs again, at once and on each edit, so it must be safe to repeat.
    proof: documented
    sources: *diff
    examples:
      bad: [{at: properties.templateLink.uri, type: azure-native:resources:Deployment, inputs: {properties: {templateLink: {uri: "${file.url}"}}}, others: *blob}]
  - types: ["azure-native:resources*:AzureCliScript", "azure-native:resources*:AzurePowerShellScript"]
    each: primaryScriptUri
    when: "!tagsTrackContent() && !has(inputs.forceUpdateTag)"
    rival: {join: [{uses: primaryScriptUri, by: [url]}]}
    cure: *rerun
    proof: documented
    sources: *diff
    examples:
      bad: [{at: primaryScriptUri, type: azure-native:resources:AzureCliScript, inputs: {primaryScriptUri: "${file.url}"}, others: *blob}]
  - types: ["azure-native:compute*:VirtualMachineRunCommandByVirtualMachine"]
    each: source.scriptUri
    when: "!tagsTrackContent()"
    rival: {join: [{uses: source, by: [url]}]}
    cure: *rerun
    proof: documented
    sources: *diff
    examples:
      bad: [{at: source.scriptUri, type: azure-native:compute:VirtualMachineRunCommandByVirtualMachine, inputs: {source: {scriptUri: "${file.url}"}}, others: *blob}]
examples:
  bad:
    - at: value
      type: azure-native:apimanagement:Api
      inputs: {format: openapi-link, value: "${document.url}"}
      others: [{name: document, type: "azure-native:storage:Blob", inputs: {blobName: orders.yaml}}]
  good:
    - type: azure-native:apimanagement:Api
      inputs: {format: openapi-link, value: "${document.url}"}
      others: [{name: document, type: "azure-native:storage:Blob", inputs: {blobName: orders-5d41402.yaml}}]
    - note: Somebody else's document.
      type: azure-native:apimanagement:Api
      inputs: {format: openapi-link, value: "https://example.com/orders.yaml"}
    - type: azure-native:apimanagement:ApiPolicy
      inputs: {format: xml, value: <policies />}
