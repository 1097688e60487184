title: A capacity is fixed in the program while Application Auto Scaling changes it
effect: refresh-drift
types: [aws:ecs/service:Service]
cause: Auto scaling moves `{property}`, and an update after a refresh puts the program's number back.
cure: Add `{property}` to this resource's `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/dynamodb_table.html.markdown]
rival:
  types: [aws:appautoscaling/target:Target]
  when: self.scalableDimension == row.dimension && self.minCapacity != self.maxCapacity
  join:
    - {refers: resourceId, pattern: "^table/([^/]+)"}
table:
  - when: has(self.desiredCount)
    property: desiredCount
    values: {dimension: "ecs:service:DesiredCount"}
    rival:
      join: [{refers: resourceId, pattern: "([^/]+)$"}]
      # Clusters may each have a service of this name.
      pair: >-
        unknown(rival.resourceId) || !has(self.cluster) || unknown(self.cluster)
        || rival.resourceId.contains('/' + self.cluster.sub('.*/', '') + '/')
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ecs_service.html.markdown]
  - types: [aws:dynamodb/table:Table]
    when: has(self.readCapacity)
    property: readCapacity
    values: {dimension: "dynamodb:table:ReadCapacityUnits"}
    cure: &sendsBoth Add `{property}` to `ignoreChanges`. Refresh just before you change the table's other capacity, since that update sends both, and an old figure can throttle the table.
  - types: [aws:dynamodb/table:Table]
    when: has(self.writeCapacity)
    property: writeCapacity
    values: {dimension: "dynamodb:table:WriteCapacityUnits"}
    cure: *sendsBoth
  - types: [aws:dynamodb/table:Table]
    each: globalSecondaryIndexes[*]
    when: has(self.readCapacity)
    property: readCapacity
    values: {dimension: "dynamodb:index:ReadCapacityUnits"}
    rival: {pair: "rival.resourceId.endsWith('/index/' + self.name)"}
    cure: Add `globalSecondaryIndexes` to `ignoreChanges`. Real edits to the indexes are then ignored too.
    fix: {ignore: [$.globalSecondaryIndexes]}
    sources: [https://github.com/pulumi/pulumi-aws/issues/2856]
  - types: [aws:dynamodb/table:Table]
    each: globalSecondaryIndexes[*]
    when: has(self.writeCapacity)
    property: writeCapacity
    values: {dimension: "dynamodb:index:WriteCapacityUnits"}
    rival: {pair: "rival.resourceId.endsWith('/index/' + self.name)"}
    cure: Add `globalSecondaryIndexes` to `ignoreChanges`. Real edits to the indexes are then ignored too.
    fix: {ignore: [$.globalSecondaryIndexes]}
    sources: [https://github.com/pulumi/pulumi-aws/issues/2856]
  - types: [aws:msk/cluster:Cluster]
    each: brokerNodeGroupInfo.storageInfo.ebsStorageInfo
    when: has(self.volumeSize)
    property: volumeSize
    values: {dimension: "kafka:broker-storage:VolumeSize"}
    rival: {join: [{refers: resourceId}]}
    sources: [https://github.com/cloudposse/terraform-aws-msk-apache-kafka-cluster/issues/52]
examples:
  bad:
    - at: desiredCount
      inputs: {name: web, cluster: main, desiredCount: 2}
      others:
        - name: range
          type: aws:appautoscaling/target:Target
          inputs: {serviceNamespace: ecs, resourceId: service/main/web, scalableDimension: "ecs:service:DesiredCount", minCapacity: 2, maxCapacity: 8}
      replay: &lab {skip: "the mock's ECS service crashes the provider"}
    - at: globalSecondaryIndexes[0].readCapacity
      type: aws:dynamodb/table:Table
      inputs:
        name: orders
        hashKey: id
        attributes: [{name: id, type: S}, {name: day, type: S}]
        readCapacity: 5
        writeCapacity: 5
        globalSecondaryIndexes: [{name: byDay, hashKey: day, projectionType: ALL, readCapacity: 5, writeCapacity: 5}]
      others:
        - name: range
          type: aws:appautoscaling/target:Target
          inputs: {serviceNamespace: dynamodb, resourceId: table/orders/index/byDay, scalableDimension: "dynamodb:index:ReadCapacityUnits", minCapacity: 5, maxCapacity: 50}
      replay: &lab2 {skip: "the mock cannot list a scaling target's tags"}
    - {at: readCapacity, type: aws:dynamodb/table:Table, inputs: {name: orders, readCapacity: 5}, others: [{name: rival, type: aws:appautoscaling/target:Target, inputs: {resourceId: table/orders, scalableDimension: "dynamodb:table:ReadCapacityUnits", minCapacity: 1, maxCapacity: 9}}]}
    - {at: writeCapacity, type: aws:dynamodb/table:Table, inputs: {name: orders, writeCapacity: 5}, others: [{name: rival, type: aws:appautoscaling/target:Target, inputs: {resourceId: table/orders, scalableDimension: "dynamodb:table:WriteCapacityUnits", minCapacity: 1, maxCapacity: 9}}]}
    - {at: "globalSecondaryIndexes[0].writeCapacity", type: aws:dynamodb/table:Table, inputs: {name: orders, globalSecondaryIndexes: [{name: day, writeCapacity: 5}]}, others: [{name: rival, type: aws:appautoscaling/target:Target, inputs: {resourceId: table/orders/index/day, scalableDimension: "dynamodb:index:WriteCapacityUnits", minCapacity: 1, maxCapacity: 9}}]}
    - {at: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize, type: aws:msk/cluster:Cluster, inputs: {brokerNodeGroupInfo: {storageInfo: {ebsStorageInfo: {volumeSize: 5}}}}, others: [{name: rival, type: aws:appautoscaling/target:Target, inputs: {resourceId: "${subject.arn}", scalableDimension: "kafka:broker-storage:VolumeSize", minCapacity: 1, maxCapacity: 9}}]}
  good:
    - note: A service of the same name in another cluster is scaled.
      inputs: {name: web, cluster: "arn:aws:ecs:us-east-1:123456789012:cluster/staging", desiredCount: 2}
      others:
        - name: range
          type: aws:appautoscaling/target:Target
          inputs: {serviceNamespace: ecs, resourceId: service/main/web, scalableDimension: "ecs:service:DesiredCount", minCapacity: 2, maxCapacity: 8}
      replay: *lab
    - inputs: {name: web, cluster: main, desiredCount: 2}
      ignoreChanges: [desiredCount]
      others:
        - name: range
          type: aws:appautoscaling/target:Target
          inputs: {serviceNamespace: ecs, resourceId: service/main/web, scalableDimension: "ecs:service:DesiredCount", minCapacity: 2, maxCapacity: 8}
      replay: *lab
    - note: Another service is scaled.
      inputs: {name: web, cluster: main, desiredCount: 2}
      others:
        - name: range
          type: aws:appautoscaling/target:Target
          inputs: {serviceNamespace: ecs, resourceId: service/main/worker, scalableDimension: "ecs:service:DesiredCount", minCapacity: 2, maxCapacity: 8}
      replay: *lab
    - type: aws:dynamodb/table:Table
      inputs:
        name: orders
        hashKey: id
        attributes: [{name: id, type: S}, {name: day, type: S}]
        readCapacity: 5
        writeCapacity: 5
        globalSecondaryIndexes: [{name: byDay, hashKey: day, projectionType: ALL, readCapacity: 5, writeCapacity: 5}]
      ignoreChanges: [globalSecondaryIndexes]
      others:
        - name: range
          type: aws:appautoscaling/target:Target
          inputs: {serviceNamespace: dynamodb, resourceId: table/orders/index/byDay, scalableDimension: "dynamodb:index:ReadCapacityUnits", minCapacity: 5, maxCapacity: 50}
      replay: *lab2
