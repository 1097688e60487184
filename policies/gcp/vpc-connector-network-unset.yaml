title: A VPC connector that names only its subnet is replaced on every run
family: filled-in
effect: phantom-replace
types: [gcp:vpcaccess/connector:Connector]
versions: '>=6, <6.20'
path: network
value: main
always: true
when: has(inputs.subnet)
given: {subnet: {name: serverless}}
cause: The API fills in the subnet's network, and this provider version replaces the connector to remove it.
cure: Upgrade the provider to 6.20.0 or later.
fix: {upgrade: 6.20.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/11304
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/94460d31d6619a073687b08e7502052f60a9cba5
