title: A change of permission to `triage` or `maintain` is not planned
effect: missed-diff
types: [github:index/repositoryCollaborator:RepositoryCollaborator]
compare: permission
when: inputs.permissionDiffSuppression && self in ['triage', 'maintain'] && output != self
cause: With `permissionDiffSuppression` on, the provider drops any change to these two roles, even one from `admin`.
cure: >-
  Remove `permissionDiffSuppression`. The next update then replaces the collaborator, who can lose access until they
  accept a new invitation.
fix: {remove: [$.permissionDiffSuppression]}
risks: [replaces-resource]
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository_collaborator.go
examples:
  bad:
    - at: permission
      inputs: {repository: site, username: guest, permission: triage, permissionDiffSuppression: true}
      outputs: {permission: admin}
  good:
    - inputs: {repository: site, username: guest, permission: triage, permissionDiffSuppression: true}
      outputs: {invitationId: "7"}
