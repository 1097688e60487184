title: A replica that names a source in its own region by ARN is updated on every run
effect: phantom-update
types: [aws:rds/instance:Instance]
# A later release of version 6 keeps the ARN. The bound is the last release known not to.
versions: "<6.32"
each: replicateSourceDb
when: self.startsWith('arn:') && self.split(':')[3] == provider.region && self.split(':')[5] == 'db'
cause: RDS returns the identifier of a source in the same region, and the provider then refuses what looks like a new source.
cure: Give the source's `identifier`. If the replica needs the ARN for its own subnet group, add `replicateSourceDb` to `ignoreChanges`.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/2399, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/rds/instance.go]
examples:
  bad:
    - {at: replicateSourceDb, provider: {region: us-east-1}, inputs: &replica {replicateSourceDb: "arn:aws:rds:us-east-1:123456789012:db:orders"}}
  good:
    - {provider: {region: us-west-2}, inputs: *replica}
    - {provider: {region: us-east-1}, inputs: {replicateSourceDb: orders}}
