title: A collaborator who has yet to accept the invitation is added again
effect: refresh-drift
types: [github:index/repositoryCollaborators:RepositoryCollaborators]
versions: ">=6.13.0, <6.13.1"
compare: .
when: >-
  self.users.exists(user, user.username in output.invitationIds
  && !items(output.?users).exists(stored, stored.username == user.username))
property: users
cause: This release leaves invited users out when it reads the collaborators.
cure: Upgrade to 6.13.1 or later, and refresh.
fix: {upgrade: 6.13.1}
proof: documented
sources: [https://github.com/integrations/terraform-provider-github/pull/3373]
examples:
  bad:
    - at: users
      inputs: {repository: shop, users: [{username: guest}]}
      outputs: {users: [], invitationIds: {guest: "17"}}
  good:
    - inputs: {repository: shop, users: [{username: guest}]}
      outputs: {invitationIds: {guest: "17"}}
