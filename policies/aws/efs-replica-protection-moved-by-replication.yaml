title: A file system's `replicationOverwrite` changes once it is the destination of a replication
effect: refresh-drift
types: [aws:efs/fileSystem:FileSystem]
versions: ">=6.18"
when: self.protection.replicationOverwrite == 'DISABLED'
property: protection
rival:
  types: [aws:efs/replicationConfiguration:ReplicationConfiguration]
  join:
    - refers: destination.fileSystemId
cause: EFS reports `REPLICATING` for a destination, and the provider plans to set `DISABLED` again.
cure: Add `protection` to the destination's `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/efs/replication_configuration_test.go]
examples:
  bad:
    - at: protection
      inputs: {protection: {replicationOverwrite: DISABLED}}
      others: [{name: copy, type: aws:efs/replicationConfiguration:ReplicationConfiguration, inputs: {sourceFileSystemId: fs-01, destination: {fileSystemId: "${subject.id}"}}}]
  good:
    - inputs: {protection: {replicationOverwrite: DISABLED}}
      others: [{name: copy, type: aws:efs/replicationConfiguration:ReplicationConfiguration, inputs: {sourceFileSystemId: "${subject.id}", destination: {region: us-west-2}}}]
