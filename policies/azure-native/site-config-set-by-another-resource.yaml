title: A web app without `siteConfig` shows all of it after a refresh
effect: refresh-drift
severity: low
types: ["azure-native:web*:WebApp"]
versions: ">=2.65, <3"
when: "!has(self.siteConfig)"
property: siteConfig
rival:
  types: ["azure-native:web*:WebAppAuthSettings"]
  join: [{refers: name}]
cause: The other resource changes the site's configuration, and a refresh then copies the whole of it into the app's inputs.
cure: >-
  Add `siteConfig` to the app's `ignoreChanges`, which also hides any setting that you later give there, even one for
  security. Refresh before you update the app, since an update sends the whole stored configuration, access restrictions
  included.
fix: {ignore: true}
proof: reported
sources: [https://github.com/pulumi/pulumi-azure-native/pull/3482]
examples:
  bad:
    - at: siteConfig
      type: azure-native:web:WebApp
      inputs: {name: orders}
      others: [{name: auth, type: azure-native:web:WebAppAuthSettings, inputs: {name: "${subject.name}"}}]
  good:
    - type: azure-native:web:WebApp
      inputs: {name: orders}
      ignoreChanges: [siteConfig]
      others: [{name: auth, type: azure-native:web:WebAppAuthSettings, inputs: {name: "${subject.name}"}}]
    - type: azure-native:web:WebApp
      inputs: {name: orders}
