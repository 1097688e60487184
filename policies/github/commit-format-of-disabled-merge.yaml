title: A commit title or message is set for a kind of merge that is turned off
effect: phantom-update
types: [github:index/repository:Repository]
versions: ">=5.16"
# A deployed repository keeps what it was given while that kind of merge was on, so there the stored value decides.
when: >-
  inputs[row.flag] == false && self != row.initial && !inputs.?archived.orValue(false)
  && !resource.?exists.orValue(false)
table:
  - {each: mergeCommitTitle, values: {flag: allowMergeCommit, initial: MERGE_MESSAGE}}
  - {each: mergeCommitMessage, values: {flag: allowMergeCommit, initial: PR_TITLE}}
  - {each: squashMergeCommitTitle, values: {flag: allowSquashMerge, initial: COMMIT_OR_PR_TITLE}}
  - {each: squashMergeCommitMessage, values: {flag: allowSquashMerge, initial: COMMIT_MESSAGES}}
  - compare: "*"
    when: >-
      key in ['mergeCommitTitle', 'mergeCommitMessage', 'squashMergeCommitTitle', 'squashMergeCommitMessage']
      && inputs[key.startsWith('squash') ? 'allowSquashMerge' : 'allowMergeCommit'] == false
      && !empty(output) && self != output && !inputs.?archived.orValue(false)
    cure: Set `{property}` to the stored value while that kind of merge is off.
    fix: {set: output, safe: true}
cause: The provider does not send this setting while its kind of merge is off, but it reads GitHub's value back.
cure: Leave `{property}` out while that kind of merge is off, unless the repository is deployed and its outputs hold this value.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/integrations/terraform-provider-github/issues/3145
  - https://github.com/integrations/terraform-provider-github/pull/3556
examples:
  bad:
    - at: mergeCommitTitle
      inputs: {name: site, allowMergeCommit: false, mergeCommitTitle: PR_TITLE}
    - at: mergeCommitMessage
      inputs: {name: site, allowMergeCommit: false, mergeCommitMessage: PR_BODY}
    - at: squashMergeCommitTitle
      inputs: {name: site, allowSquashMerge: false, squashMergeCommitTitle: PR_TITLE}
    - at: squashMergeCommitMessage
      inputs: {name: site, allowSquashMerge: false, squashMergeCommitMessage: BLANK}
    - at: squashMergeCommitTitle
      inputs: {name: site, allowSquashMerge: false, squashMergeCommitTitle: PR_TITLE}
      outputs: {squashMergeCommitTitle: COMMIT_OR_PR_TITLE}
  good:
    - inputs: {name: site, allowMergeCommit: true, mergeCommitTitle: PR_TITLE, mergeCommitMessage: PR_BODY}
    - note: The provider fills in these defaults.
      inputs: {name: site, allowMergeCommit: false, mergeCommitTitle: MERGE_MESSAGE, mergeCommitMessage: PR_TITLE}
    - inputs: {name: site, allowMergeCommit: false, allowSquashMerge: true, squashMergeCommitTitle: PR_TITLE}
    - note: The title was set while merge commits were on.
      inputs: {name: site, allowMergeCommit: false, mergeCommitTitle: PR_TITLE}
      outputs: {}
