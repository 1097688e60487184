title: A container app's next update removes a domain that was bound outside the program
effect: refresh-drift
types: ["azure-native:app*:ContainerApp"]
versions: ">=2"
compare: configuration.ingress
when: "!has(self.customDomains) && !empty(output.customDomains)"
property: customDomains
cause: The app has a custom domain that the program lacks, and an update sends the whole ingress.
cure: >-
  Add `{property}` to `ignoreChanges`, and refresh before you update. If you list the domain instead, give its
  `bindingType` and `certificateId` too, or it loses its certificate.
fix: {ignore: true}
proof: reported
sources: [https://github.com/microsoft/azure-container-apps/issues/1429, https://github.com/DefangLabs/pulumi-defang/pull/280]
examples:
  bad:
    - at: configuration.ingress.customDomains
      type: azure-native:app:ContainerApp
      inputs: {configuration: {ingress: {targetPort: 80}}}
      outputs: {configuration: {ingress: {targetPort: 80, customDomains: [{name: www.example.com}]}}}
  good:
    - type: azure-native:app:ContainerApp
      inputs: {configuration: {ingress: {targetPort: 80, customDomains: [{name: www.example.com}]}}}
      outputs: {provisioningState: Succeeded}
    - type: azure-native:app:ContainerApp
      inputs: {configuration: {ingress: {targetPort: 80}}}
      outputs: {configuration: {ingress: {targetPort: 80, customDomains: []}}}
