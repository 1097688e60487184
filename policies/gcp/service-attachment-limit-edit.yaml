title: An edit to a consumer's connection limit is never planned
effect: missed-diff
types: [gcp:compute/serviceAttachment:ServiceAttachment]
versions: ">=7.14, <9.27"
compare: consumerAcceptLists
when: >-
  self.exists(one, !empty(one.?projectIdOrNum) && output.exists(stored, stored.projectIdOrNum == one.projectIdOrNum &&
  stored.connectionLimit != one.connectionLimit))
symptom: the resource still has the old value, and no update will change it.
cause: This provider version tells consumers apart without their limit, and misses a new one.
cure: Upgrade the provider to 9.27.0 or later.
fix: {upgrade: 9.27.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/8f2850752bec6f396114ee26fa00519e6df222bd]
examples:
  bad:
    - at: consumerAcceptLists
      inputs: {consumerAcceptLists: [{projectIdOrNum: shop, connectionLimit: 5}]}
      outputs: {consumerAcceptLists: [{projectIdOrNum: shop, connectionLimit: 2}]}
  good:
    - {inputs: {consumerAcceptLists: [{projectIdOrNum: shop, connectionLimit: 5}]}, outputs: {}}
