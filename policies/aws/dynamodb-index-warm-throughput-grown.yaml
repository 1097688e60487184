title: DynamoDB has raised an index's warm throughput, and the provider plans to undo that
effect: refresh-drift
types: [aws:dynamodb/table:Table]
compare: globalSecondaryIndexes[*]
property: warmThroughput
table:
  - versions: ">=7.8, <7.17"
    when: "!has(self.warmThroughput) && outputs.globalSecondaryIndexes.exists(i, i.name == self.name && !empty(i.?warmThroughput))"
    cure: Upgrade the provider to 7.17.0 or later.
    fix: {upgrade: 7.17.0}
  - versions: ">=7.8"
    when: >-
      outputs.globalSecondaryIndexes.exists(i, i.name == self.name
        && self.warmThroughput.exists(units, i.warmThroughput[units] > self.warmThroughput[units]))
    cure: Leave `warmThroughput` out on version 7.17.0 or later. Or raise it to the stored figures, which a new table is charged for.
cause: DynamoDB raises the warm throughput of a busy index by itself, and never lowers it.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/44692
  - https://github.com/hashicorp/terraform-provider-aws/pull/46094
examples:
  bad:
    - {at: "globalSecondaryIndexes[0].warmThroughput", version: 7.10.0, inputs: {globalSecondaryIndexes: [{name: day}]}, outputs: &grown {globalSecondaryIndexes: [{name: day, warmThroughput: {readUnitsPerSecond: 12000, writeUnitsPerSecond: 9000}}]}}
    - {at: "globalSecondaryIndexes[0].warmThroughput", version: 7.30.0, inputs: {globalSecondaryIndexes: [{name: day, warmThroughput: {readUnitsPerSecond: 12000, writeUnitsPerSecond: 5000}}]}, outputs: *grown}
  good:
    - {version: 7.30.0, inputs: {globalSecondaryIndexes: [{name: day}]}, outputs: *grown}
