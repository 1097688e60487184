title: A DMS task, subnet group or S3 endpoint whose id has capitals is replaced on every run
effect: phantom-replace
canonical: self.lowerAscii()
table:
  - {types: [aws:dms/replicationTask:ReplicationTask], each: replicationTaskId}
  - {types: [aws:dms/replicationSubnetGroup:ReplicationSubnetGroup], each: replicationSubnetGroupId}
  - types: [aws:dms/s3Endpoint:S3Endpoint]
    each: endpointId
    sources: [https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/2565]
cause: DMS stores the id in lower case, and the provider compares it letter for letter.
cure: Write the id in lower case, as DMS already has it.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/2016
  - https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/2561
examples:
  bad:
    - {at: replicationTaskId, type: aws:dms/replicationTask:ReplicationTask, inputs: {replicationTaskId: FullLoad}}
    - {at: replicationSubnetGroupId, type: aws:dms/replicationSubnetGroup:ReplicationSubnetGroup, inputs: {replicationSubnetGroupId: Private}}
    - {at: endpointId, type: aws:dms/s3Endpoint:S3Endpoint, inputs: {endpointId: Lake}}
  good:
    - {type: aws:dms/replicationTask:ReplicationTask, inputs: {replicationTaskId: full-load}}
