title: A V2 pipeline that leaves its Git trigger to CodePipeline is updated on every run
effect: phantom-update
types: [aws:codepipeline/pipeline:Pipeline]
versions: ">=6, <6.46"
table:
  - compare: .
    when: empty(self.?triggers) && size(outputs.triggers) > 0
  - versions: ">=6.27, <6.46"
    when: >-
      !resource.?exists.orValue(false) && self.pipelineType == 'V2' && empty(self.?triggers)
      && self.stages[0].actions.exists(a, a.provider == 'CodeStarSourceConnection' && a.configuration.?DetectChanges.orValue('true') == 'true')
property: triggers
cause: CodePipeline makes a trigger for a source that detects changes, and this provider version plans to remove it.
cure: >-
  Upgrade the provider to 6.47.0 or later, or declare the trigger as the outputs show it. Setting `DetectChanges` to "false" also ends the
  diff, but a push then no longer starts the pipeline.
fix: {upgrade: 6.47.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/38409
  - https://github.com/hashicorp/terraform-provider-aws/issues/36316
examples:
  bad:
    - at: triggers
      version: 6.40.0
      inputs: {pipelineType: V2}
      outputs: {triggers: [{providerType: CodeStarSourceConnection, gitConfiguration: {sourceActionName: Source}}]}
    - at: triggers
      version: 6.40.0
      inputs: {pipelineType: V2, stages: [{name: Source, actions: [{name: Source, provider: CodeStarSourceConnection, configuration: {BranchName: main}}]}]}
  good:
    - version: 6.40.0
      inputs: {pipelineType: V2, stages: [{name: Source, actions: [{name: Source, provider: CodeStarSourceConnection, configuration: {DetectChanges: "false"}}]}]}
    - {version: 6.40.0, inputs: {pipelineType: V2}, outputs: {triggers: []}}
    - version: 6.47.0
      inputs: {pipelineType: V2}
      outputs: {triggers: [{providerType: CodeStarSourceConnection, gitConfiguration: {sourceActionName: Source}}]}
