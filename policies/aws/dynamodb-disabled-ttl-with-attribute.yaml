title: A table names a TTL attribute while TTL is off
effect: phantom-update
types: [aws:dynamodb/table:Table]
versions: "<6.42"
each: ttl
when: "!self.?enabled.orValue(false) && self.attributeName != ''"
property: attributeName
cause: DynamoDB keeps no attribute name while TTL is off.
cure: Leave `ttl` out once TTL is off, since leaving it out does not turn TTL off. Or upgrade the provider to 6.60.0 or later.
fix: {upgrade: 6.60.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/pull/37991]
examples:
  bad:
    - at: ttl.attributeName
      inputs: {hashKey: id, ttl: {enabled: false, attributeName: expiresAt}}
  good:
    - inputs: {hashKey: id, ttl: {enabled: true, attributeName: expiresAt}}
    - inputs: {hashKey: id, ttl: {enabled: false, attributeName: ""}}
    - version: 7.0.0
      inputs: {hashKey: id, ttl: {enabled: false, attributeName: expiresAt}}
