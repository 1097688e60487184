title: Two resources set all permissions of one object
effect: refresh-drift
types: [databricks:index/permissions:Permissions]
property: accessControls
rival:
  types: [databricks:index/permissions:Permissions]
  join: [{sameExcept: [accessControls]}]
  pair: self.accessControls.exists(a, !(a in rival.accessControls)) || rival.accessControls.exists(a, !(a in self.accessControls))
cause: Each resource replaces the object's whole list, so they undo one another.
cure: >-
  List all permissions in one resource, remove the other from the program, and run `pulumi state delete` on it before
  the next update, since a real delete resets the object's permissions.
fix: false
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/blob/v1.120.0/docs/guides/troubleshooting.md]
examples:
  bad:
    - at: accessControls
      inputs: {jobId: "1", accessControls: [{groupName: users, permissionLevel: CAN_VIEW}]}
      others: [{name: more, type: databricks:index/permissions:Permissions, inputs: {jobId: "1", accessControls: [{groupName: ops, permissionLevel: CAN_MANAGE}]}}]
  good:
    - inputs: {jobId: "1", accessControls: [{groupName: users, permissionLevel: CAN_VIEW}]}
      others: [{name: more, type: databricks:index/permissions:Permissions, inputs: {jobId: "2", accessControls: [{groupName: ops, permissionLevel: CAN_MANAGE}]}}]
