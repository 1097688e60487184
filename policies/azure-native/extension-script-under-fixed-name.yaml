title: Edits to a VM extension's script in a blob with a fixed name are never run
effect: missed-diff
types: ["azure-native:compute*:VirtualMachineExtension"]
versions: ">=1"
each: settings.fileUris[*]
# A hash in the command or in the URL's query also changes the settings, so the URL must be known.
when: >-
  !has(inputs.forceUpdateTag) && !has(inputs.settings.timestamp)
  && !inputs.settings.?commandToExecute.orValue('').matches('[0-9a-fA-F]{7}')
  && !inputs.?protectedSettings.?commandToExecute.orValue('').matches('[0-9a-fA-F]{7}')
  && !self.matches('[?].*[0-9a-fA-F]{7}')
rival:
  types: [azure-native:storage:Blob]
  when: has(self.source) && !looksVersioned(self.blobName)
  join: [{uses: settings, by: [url]}]
  pair: self.contains('/' + rival.blobName)
cause: The extension fetches the script only when its own settings change, and a new script keeps the blob's URL.
cure: Set `forceUpdateTag` to a hash of the script. The script then runs again, at once and on each edit, so it must be safe to repeat.
proof: documented
sources: [https://github.com/pulumi/pulumi-azure-native/blob/v3.29.0/sdk/python/pulumi_azure_native/compute/virtual_machine_extension.py]
examples:
  bad:
    - at: settings.fileUris[0]
      type: azure-native:compute:VirtualMachineExtension
      inputs: {settings: {fileUris: ["${script.url}"]}}
      others: &script
        - name: script
          type: azure-native:storage:Blob
          inputs: {blobName: setup.sh, source: {$asset: setup.sh}}
          outputs: {url: "https://files.blob.core.windows.net/scripts/setup.sh"}
  good:
    - type: azure-native:compute:VirtualMachineExtension
      inputs: {settings: {fileUris: ["${script.url}?v=3f2a9c1"]}}
      others: [{name: script, type: azure-native:storage:Blob, inputs: {blobName: setup.sh, source: {$asset: setup.sh}}}]
    - type: azure-native:compute:VirtualMachineExtension
      inputs: {forceUpdateTag: 3f2a9c1, settings: {fileUris: ["${script.url}"]}}
      others: *script
    - type: azure-native:compute:VirtualMachineExtension
      inputs: {settings: {fileUris: ["${script.url}"], commandToExecute: sh setup.sh 3f2a9c1}}
      others: *script
    - type: azure-native:compute:VirtualMachineExtension
      inputs: {settings: {fileUris: ["${script.url}"]}, protectedSettings: {commandToExecute: sh setup.sh 3f2a9c1}}
      others: *script
