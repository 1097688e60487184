title: A project has a cache or artifact setting that the chosen type does not take
effect: phantom-update
types: [aws:codebuild/project:Project]
table:
  - {each: cache.modes, when: "size(self) > 0 && inputs.cache.type in ['S3', 'NO_CACHE']"}
  - {each: artifacts.encryptionDisabled, when: "self == true && inputs.artifacts.type == 'NO_ARTIFACTS'"}
cause: The provider does not send `{property}` for this type, so it is never read back.
cure: Remove `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.expandProjectCache.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.expandProjectArtifacts.goindex
examples:
  bad:
    - {at: cache.modes, inputs: {cache: {type: S3, location: builds/cache, modes: [LOCAL_SOURCE_CACHE]}}}
    - {at: artifacts.encryptionDisabled, inputs: {artifacts: {type: NO_ARTIFACTS, encryptionDisabled: true}}}
  good:
    - {inputs: {cache: {type: LOCAL, modes: [LOCAL_SOURCE_CACHE]}, artifacts: {type: S3, location: builds, encryptionDisabled: true}}}
