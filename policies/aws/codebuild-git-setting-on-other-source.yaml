title: A project has a Git setting that its kind of source does not take
effect: phantom-update
types: [aws:codebuild/project:Project]
table:
  - each: source.reportBuildStatus
    when: self == true && inputs.source.type in ['CODEPIPELINE', 'CODECOMMIT', 'S3', 'NO_SOURCE']
  - each: source.gitSubmodulesConfig
    when: inputs.source.type in ['CODEPIPELINE', 'S3', 'NO_SOURCE', 'GITLAB', 'GITLAB_SELF_MANAGED']
  - each: source.buildStatusConfig
    when: "!empty(self) && inputs.source.type in ['CODEPIPELINE', 'CODECOMMIT', 'S3', 'NO_SOURCE']"
cause: The provider does not send this setting for such a source, so it is never read back.
cure: Remove `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.expandProjectSource.goindex
examples:
  bad:
    - {at: source.reportBuildStatus, inputs: {source: {type: CODEPIPELINE, reportBuildStatus: true}}}
    - {at: source.gitSubmodulesConfig, inputs: {source: {type: CODEPIPELINE, gitSubmodulesConfig: {fetchSubmodules: true}}}}
    - {at: source.buildStatusConfig, inputs: {source: {type: CODECOMMIT, buildStatusConfig: {context: build}}}}
  good:
    - {inputs: {source: {type: GITHUB, reportBuildStatus: true, gitSubmodulesConfig: {fetchSubmodules: true}}}}
