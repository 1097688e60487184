title: AWS fills in a value that the program leaves out, and the provider plans to remove it
effect: phantom-update
types: [aws:glue/catalogDatabase:CatalogDatabase]
compare: .
cure: Add `{property}` to `ignoreChanges`.
fix: {ignore: true}
cause: AWS sets `{property}` itself, and the provider takes its absence from the program as a wish to clear it.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/21701]
table:
  - when: has(self.targetDatabase) && !has(self.description) && !empty(output.?description)
    property: description
    cause: A resource link shows the description of the database that it points at.
  - types: [aws:glue/catalogTable:CatalogTable]
    when: "!empty(self.?parameters) && 'iceberg.table.uuid' in output.parameters && !('iceberg.table.uuid' in self.parameters)"
    property: parameters
    effect: refresh-drift
    cause: Each write to an Iceberg table updates its parameters, and the next update removes them.
    cure: >-
      Add `parameters` to `ignoreChanges`, and refresh just before any other edit to the table. An update sends the
      stored parameters, and an old `metadata_location` among them rolls the table back.
    risks: [loses-data]
    sources: [https://github.com/hashicorp/terraform-provider-aws/pull/42531]
  - types: [aws:ec2/defaultNetworkAcl:DefaultNetworkAcl]
    when: size(output.subnetIds) > size(items(self.?subnetIds))
    property: subnetIds
    effect: refresh-drift
    cause: Every subnet with no other network ACL belongs to the default one, and cannot be taken out of it.
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/default_network_acl.html.markdown]
  - types: [aws:kinesis/firehoseDeliveryStream:FirehoseDeliveryStream]
    when: >-
      has(output.tags.LogDeliveryEnabled) && !has(provider.ignoreTags) && !('LogDeliveryEnabled' in self.?tags.orValue({}))
      && !('LogDeliveryEnabled' in provider.?defaultTags.?tags.orValue({}))
    property: tags.LogDeliveryEnabled
    effect: refresh-drift
    cause: AWS adds this tag to a stream that receives another service's logs.
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/msk_cluster.html.markdown]
examples:
  bad:
    - at: description
      inputs: {name: shared, targetDatabase: {catalogId: "123456789012", databaseName: lake}}
      outputs: {description: The lake}
    - at: parameters
      type: aws:glue/catalogTable:CatalogTable
      inputs: {databaseName: lake, parameters: {format: parquet}}
      outputs: {parameters: {format: parquet, iceberg.table.uuid: 11111111-2222-4333-8444-555555555555}}
    - at: subnetIds
      type: aws:ec2/defaultNetworkAcl:DefaultNetworkAcl
      inputs: {defaultNetworkAclId: acl-01}
      outputs: {subnetIds: [subnet-01]}
    - at: tags.LogDeliveryEnabled
      type: aws:kinesis/firehoseDeliveryStream:FirehoseDeliveryStream
      inputs: {destination: extended_s3}
      outputs: {tags: {LogDeliveryEnabled: "true"}}
  good:
    - inputs: {name: shared, targetDatabase: {catalogId: "123456789012", databaseName: lake}}
      outputs: {description: ""}
    - type: aws:ec2/defaultNetworkAcl:DefaultNetworkAcl
      inputs: {defaultNetworkAclId: acl-01}
      outputs: {subnetIds: [subnet-01]}
      ignoreChanges: [subnetIds]
    - note: A table that lists no parameters keeps the stored ones.
      type: aws:glue/catalogTable:CatalogTable
      inputs: {databaseName: lake}
      outputs: {parameters: {iceberg.table.uuid: 11111111-2222-4333-8444-555555555555}}
