title: A database change waits for the maintenance window and is planned again until then
effect: missed-diff
severity: medium
types: [aws:rds/instance:Instance]
when: "!inputs.?applyImmediately.orValue(false) && !empty(output) && self != output"
table:
  - {types: [aws:rds/instance:Instance, aws:rds/clusterInstance:ClusterInstance], compare: instanceClass}
  - compare: storageType
  - compare: multiAz
  # More storage than the program asks for comes from storage autoscaling.
  - compare: allocatedStorage
    when: "!inputs.?applyImmediately.orValue(false) && self > output"
  # Before 6, a new identifier replaces the database.
  - compare: identifier
    versions: ">=6"
    cure: >-
      Wait for the window and then run `pulumi refresh`, since updates go to the stored name. Or set `applyImmediately: true`,
      which applies every pending change at once. Either way, the rename restarts the database and changes its endpoint.
    proof: documented
    sources: ["https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/rds/instance_test.go#L5827"]
    examples:
      bad: [{at: identifier, inputs: {identifier: orders}, outputs: {identifier: shop}}]
      good: [{inputs: {identifier: orders}, outputs: {status: available}}]
symptom: the database still has the old value, although the update succeeded.
cause: Without `applyImmediately`, RDS only queues the change for the next maintenance window.
cure: "Expect the same diff until the window has passed, or set `applyImmediately: true`, which applies every pending change at once and may restart the database."
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/9756
  - https://github.com/hashicorp/terraform-provider-aws/issues/15571
examples:
  bad:
    - at: instanceClass
      inputs: {engine: mysql, instanceClass: db.m5.large, allocatedStorage: 20}
      outputs: {instanceClass: db.t3.medium}
    - {at: storageType, inputs: {storageType: gp3}, outputs: {storageType: gp2}}
    - {at: multiAz, inputs: {multiAz: true}, outputs: {multiAz: false}}
    - {at: allocatedStorage, inputs: {allocatedStorage: 40}, outputs: {allocatedStorage: 20}}
  good:
    - inputs: {engine: mysql, instanceClass: db.m5.large, allocatedStorage: 20, applyImmediately: true}
      outputs: {status: available}
    - inputs: {engine: mysql, instanceClass: db.m5.large, allocatedStorage: 20, maxAllocatedStorage: 100}
      outputs: {allocatedStorage: 30}
