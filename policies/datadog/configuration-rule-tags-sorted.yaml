title: A cloud configuration rule's tags are not in sorted order
effect: phantom-update
types: [datadog:index/cloudConfigurationRule:CloudConfigurationRule]
versions: ">=4.35"
each: tags
canonical: self.sort()
cause: The provider sorts the tags that it stores, and compares the list by position.
cure: Sort `tags`.
fix: {safe: true}
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/commit/c5f3f046904d0c04f08402a7c3b2257100e8d400]
examples:
  bad:
    - {at: tags, inputs: {name: buckets, tags: ["team:web", "env:prod"]}}
  good:
    - inputs: {name: buckets, tags: ["env:prod", "team:web"]}
