title: A content policy that repeats a filter's name is updated on every run
effect: phantom-update
types: ["azure-native:cognitiveservices*:RaiPolicy"]
versions: ">=2.32, <2.43"
each: properties.contentFilters
when: self.exists(a, self.exists(b, a.name == b.name && a.source != b.source))
cause: This version matches filters by name alone, so it compares the one for prompts with the one for completions.
cure: Upgrade the provider.
# The first release with the fix is not known. This one is months later.
fix: {upgrade: 2.65.0}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure-native/issues/3311
  - https://github.com/pulumi/pulumi-azure-native/pull/3320
examples:
  bad:
    - at: properties.contentFilters
      type: azure-native:cognitiveservices:RaiPolicy
      inputs: {properties: {contentFilters: [{name: hate, source: Prompt}, {name: hate, source: Completion}]}}
  good:
    - type: azure-native:cognitiveservices:RaiPolicy
      inputs: {properties: {contentFilters: [{name: hate, source: Prompt}, {name: violence, source: Prompt}]}}
    - type: azure-native:cognitiveservices:RaiPolicy
      version: 3.0.0
      inputs: {properties: {contentFilters: [{name: hate, source: Prompt}, {name: hate, source: Completion}]}}
