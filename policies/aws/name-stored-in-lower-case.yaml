title: A name has capitals, and AWS stores it in lower case
effect: phantom-update
types: [aws:glue/catalogTable:CatalogTable]
# Unlike value-stored-in-lower-case this does not remediate, since other things may use the name.
table:
  - each: storageDescriptor.columns[*].name
    canonical: self.lowerAscii()
  # Glue is not known to lower a partition key, so the stored name decides.
  - compare: partitionKeys[*].name
    when: self != output && self.lowerAscii() == output
  - types: [aws:dms/replicationInstance:ReplicationInstance]
    each: replicationInstanceId
    canonical: self.lowerAscii()
    effect: phantom-replace
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/dms_replication_instance.html.markdown]
  - types: [aws:dms/endpoint:Endpoint]
    each: endpointId
    canonical: self.lowerAscii()
    effect: phantom-replace
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts]
  - types: [aws:dms/s3Endpoint:S3Endpoint]
    each: endpointId
    canonical: self.lowerAscii()
    effect: phantom-replace
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/2016, https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/2565]
  - types: [aws:dms/replicationTask:ReplicationTask]
    each: replicationTaskId
    canonical: self.lowerAscii()
    effect: phantom-replace
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/2016, https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/2561]
  - types: [aws:dms/replicationSubnetGroup:ReplicationSubnetGroup]
    each: replicationSubnetGroupId
    canonical: self.lowerAscii()
    effect: phantom-replace
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/2016]
  - types: [aws:rds/instance:Instance]
    each: parameterGroupName
    canonical: self.lowerAscii()
    effect: phantom-update
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts]
  - types: [aws:rds/instance:Instance]
    each: dbSubnetGroupName
    canonical: self.lowerAscii()
    effect: phantom-update
    sources: &stored [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts]
  - {types: [aws:rds/instance:Instance], each: optionGroupName, canonical: self.lowerAscii(), sources: *stored}
  - {types: [aws:rds/cluster:Cluster, aws:docdb/cluster:Cluster], each: dbSubnetGroupName, canonical: self.lowerAscii(), effect: phantom-replace, sources: *stored}
  - {types: [aws:rds/cluster:Cluster, aws:docdb/cluster:Cluster], each: dbClusterParameterGroupName, canonical: self.lowerAscii(), sources: *stored}
  - {types: [aws:neptune/cluster:Cluster], each: neptuneSubnetGroupName, canonical: self.lowerAscii(), effect: phantom-replace, sources: *stored}
  - {types: [aws:redshift/cluster:Cluster], each: clusterSubnetGroupName, canonical: self.lowerAscii(), effect: phantom-replace, sources: *stored}
  - {types: [aws:redshift/cluster:Cluster], each: clusterParameterGroupName, canonical: self.lowerAscii(), sources: *stored}
  - {types: [aws:elasticache/replicationGroup:ReplicationGroup, aws:elasticache/cluster:Cluster], each: subnetGroupName, canonical: self.lowerAscii(), effect: phantom-replace, sources: *stored}
  # The provider overlooks the parameter group of a global datastore's member.
  - {types: [aws:elasticache/replicationGroup:ReplicationGroup, aws:elasticache/cluster:Cluster], each: parameterGroupName, when: "!has(inputs.globalReplicationGroupId)", canonical: self.lowerAscii(), sources: *stored}
  - {types: [aws:dms/replicationInstance:ReplicationInstance], each: replicationSubnetGroupId, canonical: self.lowerAscii(), effect: phantom-replace, sources: *stored}
cause: AWS stores this name in lower case, and the provider compares it letter for letter.
cure: Write the name in lower case.
proof: reported
sources: [https://github.com/nasa/cumulus/pull/3953]
examples:
  bad:
    - at: storageDescriptor.columns[0].name
      type: aws:glue/catalogTable:CatalogTable
      inputs: {databaseName: lake, storageDescriptor: {columns: [{name: runId, type: string}]}}
    - at: partitionKeys[0].name
      inputs: {databaseName: lake, partitionKeys: [{name: eventDate, type: string}]}
      outputs: {partitionKeys: [{name: eventdate, type: string}]}
    - at: replicationInstanceId
      type: aws:dms/replicationInstance:ReplicationInstance
      inputs: {replicationInstanceId: Orders, replicationInstanceClass: dms.t3.micro}
    - {at: endpointId, type: aws:dms/endpoint:Endpoint, inputs: {endpointId: Orders}}
    - {at: endpointId, type: aws:dms/s3Endpoint:S3Endpoint, inputs: {endpointId: Lake}}
    - {at: replicationTaskId, type: aws:dms/replicationTask:ReplicationTask, inputs: {replicationTaskId: FullLoad}}
    - {at: replicationSubnetGroupId, type: aws:dms/replicationSubnetGroup:ReplicationSubnetGroup, inputs: {replicationSubnetGroupId: Private}}
    - {at: parameterGroupName, type: aws:rds/instance:Instance, inputs: {parameterGroupName: Orders}}
    - {at: dbSubnetGroupName, type: aws:rds/instance:Instance, inputs: {dbSubnetGroupName: Orders}}
    - {at: optionGroupName, type: aws:rds/instance:Instance, inputs: {optionGroupName: Orders}}
    - {at: dbSubnetGroupName, type: aws:rds/cluster:Cluster, inputs: {dbSubnetGroupName: Orders}}
    - {at: dbClusterParameterGroupName, type: aws:rds/cluster:Cluster, inputs: {dbClusterParameterGroupName: Orders}}
    - {at: neptuneSubnetGroupName, type: aws:neptune/cluster:Cluster, inputs: {neptuneSubnetGroupName: Orders}}
    - {at: clusterSubnetGroupName, type: aws:redshift/cluster:Cluster, inputs: {clusterSubnetGroupName: Orders}}
    - {at: clusterParameterGroupName, type: aws:redshift/cluster:Cluster, inputs: {clusterParameterGroupName: Orders}}
    - {at: subnetGroupName, type: aws:elasticache/replicationGroup:ReplicationGroup, inputs: {subnetGroupName: Orders}}
    - {at: parameterGroupName, type: aws:elasticache/replicationGroup:ReplicationGroup, inputs: {parameterGroupName: Orders}}
    - {at: replicationSubnetGroupId, type: aws:dms/replicationInstance:ReplicationInstance, inputs: {replicationSubnetGroupId: Orders}}
  good:
    - note: The provider reads the database's name from the id, where it keeps its capitals.
      inputs: {databaseName: Lake}
    - type: aws:glue/catalogTable:CatalogTable
      inputs: {databaseName: lake, storageDescriptor: {columns: [{name: run_id, type: string, comment: Run ID}]}}
    - type: aws:dms/replicationInstance:ReplicationInstance
      inputs: {replicationInstanceId: orders, replicationInstanceClass: dms.t3.micro}
    - {type: aws:dms/replicationTask:ReplicationTask, inputs: {replicationTaskId: full-load}}
    - note: The partition key is stored as it was written.
      inputs: {databaseName: lake, partitionKeys: [{name: eventDate, type: string}]}
      outputs: {catalogId: "123456789012"}
