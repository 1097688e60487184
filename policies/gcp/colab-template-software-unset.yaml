title: A Colab runtime template without `softwareConfig` is replaced on every run
family: filled-in
effect: phantom-replace
types: [gcp:colab/runtimeTemplate:RuntimeTemplate]
versions: '>=8.19, <8.33'
table:
  - path: softwareConfig
    value: {postStartupScriptConfig: {}}
    always: true
    when: "!resource.?exists.orValue(false)"
  # The state of an older template may hold no block.
  - family: none
    compare: "."
    when: "!has(self.softwareConfig) && output.softwareConfig != null"
    property: softwareConfig
    examples:
      bad:
        - {at: softwareConfig, inputs: {displayName: Analysis}, outputs: {softwareConfig: {}}}
      good:
        - {inputs: {displayName: Analysis}, outputs: {}}
cause: The API returns a default block, and this provider version replaces the template to remove it.
cure: Upgrade the provider to 8.33.0 or later.
fix: {upgrade: 8.33.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/77604a0a3a50c570d64a4c9f73145961aeff9cd7]
