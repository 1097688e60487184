title: One user, group or service principal is given two permission levels
effect: refresh-drift
types: [databricks:index/permissions:Permissions]
each: accessControls
when: >-
  self.exists(a, self.exists(b, a.permissionLevel != b.permissionLevel
  && ['userName', 'groupName', 'servicePrincipalName'].exists(k, k in a && k in b && a[k] != '' && a[k] == b[k])))
cause: Databricks returns only the highest level, so the lower one is planned again after each refresh.
cure: Keep only the entry with the highest level.
fix: false
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/blob/v1.120.0/docs/resources/permissions.md]
examples:
  bad:
    - at: accessControls
      inputs: {accessControls: [{groupName: ops, permissionLevel: CAN_RESTART}, {groupName: ops, permissionLevel: CAN_MANAGE}]}
  good:
    - inputs: {accessControls: [{groupName: users, permissionLevel: CAN_RESTART}, {groupName: ops, permissionLevel: CAN_MANAGE}]}
