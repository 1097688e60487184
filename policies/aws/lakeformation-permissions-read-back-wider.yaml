title: Lake Formation lists more permissions than the grant asked for
severity: high
types: [aws:lakeformation/permissions:Permissions]
compare: permissions
when: output.exists(p, !(p in self))
table:
  # These versions save the permissions as they were planned, until a refresh reads them.
  - {versions: ">=6.51", effect: refresh-drift}
  - {versions: "<6.51", effect: phantom-replace}
cause: Lake Formation expands `ALL` and mixes in the principal's other grants, and a change to this list revokes and grants again.
cure: >-
  Add `permissions` to `ignoreChanges`, and take it out again to edit the list, or a right that you remove stays granted.
  Do not copy the outputs, which can name rights that this grant never gave.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/49453
  - https://github.com/hashicorp/terraform-provider-aws/issues/38066
examples:
  bad:
    - at: permissions
      inputs: {principal: "arn:aws:iam::123456789012:role/analyst", database: {name: lake}, permissions: [DESCRIBE]}
      outputs: {permissions: [ALL, DESCRIBE]}
    - {at: permissions, version: 6.15.0, inputs: {permissions: [DESCRIBE]}, outputs: {permissions: [ALL, DESCRIBE]}}
  good:
    - inputs: {principal: "arn:aws:iam::123456789012:role/analyst", database: {name: lake}, permissions: [DESCRIBE, ALTER]}
      outputs: {permissions: [ALTER, DESCRIBE]}
