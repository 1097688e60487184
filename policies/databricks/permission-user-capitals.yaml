title: A permission names a user with capital letters
effect: refresh-drift
types: [databricks:index/permissions:Permissions]
versions: ">=1, <1.98"
each: accessControls[*].userName
canonical: self.lowerAscii()
cause: Databricks returns the address in lower case, and these releases take it for another user.
cure: Write the address in lower case, or upgrade the provider to 1.98.0 or later.
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/commit/dcf2f730ce545bf928ebbe2407ee20415c8d3af3]
examples:
  bad:
    - {at: "accessControls[0].userName", inputs: {accessControls: [{userName: Ada@example.com, permissionLevel: CAN_VIEW}]}}
  good:
    - inputs: {accessControls: [{userName: ada@example.com, permissionLevel: CAN_VIEW}]}
