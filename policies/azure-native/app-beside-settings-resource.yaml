title: A settings resource silently erases a web app's inline settings
effect: missed-diff
versions: ">=1"
when: "!empty(self)"
symptom: these settings will be erased, and no preview or refresh will show it.
cause: Each of the two replaces the whole set, and Azure does not return it with the site.
cure: >-
  Move them all into the settings resource, and leave out `{property}`. Or list them all on the app, and drop the
  settings resource with `pulumi state delete`, since deleting it can clear the whole set.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure-native/issues/1876
  - https://github.com/pulumi/pulumi-azure-native/issues/4263
rival:
  pair: self.exists(setting, !(setting.name in rival.?properties.orValue({})))
table:
  - types: ["azure-native:web*:WebApp"]
    each: siteConfig.appSettings
    rival: {types: ["azure-native:web*:WebAppApplicationSettings"], join: [{refers: name}]}
  - types: ["azure-native:web*:WebApp"]
    each: siteConfig.connectionStrings
    rival: {types: ["azure-native:web*:WebAppConnectionStrings"], join: [{refers: name}]}
  - types: ["azure-native:web*:WebAppSlot"]
    each: siteConfig.appSettings
    rival:
      types: ["azure-native:web*:WebAppApplicationSettingsSlot"]
      join: [{same: name}, {refers: slot, by: [slot]}]
  - types: ["azure-native:web*:WebAppSlot"]
    each: siteConfig.connectionStrings
    rival:
      types: ["azure-native:web*:WebAppConnectionStringsSlot"]
      join: [{same: name}, {refers: slot, by: [slot]}]
examples:
  bad:
    - at: siteConfig.appSettings
      type: azure-native:web:WebApp
      inputs: {name: orders, siteConfig: {appSettings: [{name: LOG_LEVEL, value: info}]}}
      others:
        - name: settings
          type: azure-native:web:WebAppApplicationSettings
          inputs: {name: "${subject.name}", properties: {QUEUE: orders}}
    - at: siteConfig.appSettings
      type: azure-native:web:WebAppSlot
      inputs: {name: orders, slot: staging, siteConfig: {appSettings: [{name: LOG_LEVEL, value: info}]}}
      others:
        - name: settings
          type: azure-native:web:WebAppApplicationSettingsSlot
          inputs: {name: orders, slot: staging, properties: {QUEUE: orders}}
    - at: siteConfig.connectionStrings
      type: azure-native:web:WebApp
      inputs: {name: orders, siteConfig: {connectionStrings: [{name: db}]}}
      others: [{name: other, type: azure-native:web:WebAppConnectionStrings, inputs: {name: "${subject.name}"}}]
    - at: siteConfig.connectionStrings
      type: azure-native:web:WebAppSlot
      inputs: {name: orders, slot: staging, siteConfig: {connectionStrings: [{name: db}]}}
      others: [{name: other, type: azure-native:web:WebAppConnectionStringsSlot, inputs: {name: orders, slot: staging}}]
  good:
    - type: azure-native:web:WebApp
      inputs: {name: orders, siteConfig: {alwaysOn: true}}
      others:
        - name: settings
          type: azure-native:web:WebAppApplicationSettings
          inputs: {name: "${subject.name}", properties: {QUEUE: orders}}
    - note: the settings resource repeats the inline settings
      type: azure-native:web:WebApp
      inputs: {name: orders, siteConfig: {appSettings: [{name: LOG_LEVEL, value: info}]}}
      others:
        - name: settings
          type: azure-native:web:WebAppApplicationSettings
          inputs: {name: "${subject.name}", properties: {LOG_LEVEL: info}}
    - note: the settings belong to a slot
      type: azure-native:web:WebApp
      inputs: {name: orders, siteConfig: {appSettings: [{name: LOG_LEVEL, value: info}]}}
      others:
        - name: settings
          type: azure-native:web:WebAppApplicationSettingsSlot
          inputs: {name: "${subject.name}", slot: staging, properties: {QUEUE: orders}}
