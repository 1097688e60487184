title: A project's job token allowlist has two owners
effect: refresh-drift
types: [gitlab:index/projectJobTokenScopes:ProjectJobTokenScopes]
property: targetProjectIds
rival:
  types: [gitlab:index/projectJobTokenScope:ProjectJobTokenScope]
  join: [{same: project}]
  # A list that the program leaves out takes the stored value.
  pair: >-
    has(rival.targetProjectId)
    ? has(self.targetProjectIds) && !hasUnknown(self.targetProjectIds)
    && (unknown(rival.targetProjectId) || !(rival.targetProjectId in self.targetProjectIds))
    : has(self.targetGroupIds) && !hasUnknown(self.targetGroupIds)
    && (unknown(rival.targetGroupId) || !(rival.targetGroupId in self.targetGroupIds))
cause: This resource owns the whole allowlist, so it removes the entry that the other one adds.
cure: >-
  Move the entry into `targetProjectIds` or `targetGroupIds`. Remove the separate resource from the program and run
  `pulumi state delete` on it, since a real delete may take the entry away.
proof: documented
sources: [https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_job_token_scopes.md]
examples:
  bad:
    - at: targetProjectIds
      inputs: {project: "1", targetProjectIds: [2]}
      others:
        - name: third
          type: 'gitlab:index/projectJobTokenScope:ProjectJobTokenScope'
          inputs: {project: '1', targetProjectId: 3}
  good:
    - inputs: {project: "1", targetProjectIds: [2, 3]}
      others:
        - name: third
          type: 'gitlab:index/projectJobTokenScope:ProjectJobTokenScope'
          inputs: {project: '2', targetProjectId: 3}
    - note: The list holds the entry too.
      inputs: {project: "1", targetProjectIds: [2, 3]}
      others:
        - name: third
          type: 'gitlab:index/projectJobTokenScope:ProjectJobTokenScope'
          inputs: {project: '1', targetProjectId: 3}
    - note: Both name a project that does not exist yet.
      inputs: {project: "1", targetProjectIds: ["${tools.id}"]}
      others:
        - {name: tools, type: 'gitlab:index/project:Project', inputs: {name: tools}}
        - name: third
          type: 'gitlab:index/projectJobTokenScope:ProjectJobTokenScope'
          inputs: {project: '1', targetProjectId: '${tools.id}'}
    - note: The program lists no groups.
      inputs: {project: "1", targetProjectIds: [2]}
      others:
        - name: third
          type: 'gitlab:index/projectJobTokenScope:ProjectJobTokenScope'
          inputs: {project: '1', targetGroupId: 3}
