title: A VPC connector whose throughput does not match its instance count is replaced on every run
effect: phantom-replace
types: [gcp:vpcaccess/connector:Connector]
versions: "<8"
table:
  - when: self.maxInstances > 0 && self.maxThroughput != self.maxInstances * 100
    property: maxThroughput
  - when: self.minInstances > 0 && self.minThroughput != self.minInstances * 100
    property: minThroughput
cause: The API derives the throughput from the instance count, while the provider has a default that it cannot change in place.
cure: Set `{property}` to 100 times the instance count, which is in force already. Or upgrade the provider to 8.0.0 and leave the throughput out.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/10244
  - https://github.com/hashicorp/terraform-provider-google/issues/15278
examples:
  bad:
    - {at: maxThroughput, version: 7.38.0, inputs: {minInstances: 2, maxInstances: 10, minThroughput: 200, maxThroughput: 300}}
    - {at: minThroughput, type: gcp:vpcaccess/connector:Connector, inputs: {minInstances: 3, minThroughput: 200}}
  good:
    - {version: 7.38.0, inputs: {minInstances: 2, maxInstances: 10, minThroughput: 200, maxThroughput: 1000}}
    - {version: 7.38.0, inputs: {minThroughput: 200, maxThroughput: 300}}
    - {version: 8.0.0, inputs: {minInstances: 2, maxInstances: 10}}
