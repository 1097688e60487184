title: Default tags are merged in a different order on each run
effect: phantom-update
types: ["aws-native:*"]
versions: ">=0.98, <0.108.1"
each: tags
when: type(self) == list && self.filter(tag, provider.defaultTags.tags[?tag.key] == tag.?value).size() > 1
cause: These versions add the provider's default tags to the list in random order, and compare lists by position.
cure: Upgrade the provider to 0.108.1 or later.
fix: {upgrade: 0.108.1}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws-native/issues/1486
  - https://github.com/pulumi/pulumi-aws-native/pull/1571
examples:
  bad:
    - at: tags
      type: aws-native:s3:Bucket
      version: 0.102.0
      provider: {defaultTags: {tags: {app: shop, team: web}}}
      inputs: {tags: [{key: team, value: web}, {key: app, value: shop}]}
  good:
    - note: The program overrides one default, so only one is added.
      type: aws-native:s3:Bucket
      version: 0.102.0
      provider: {defaultTags: {tags: {app: shop, team: web}}}
      inputs: {tags: [{key: team, value: data}, {key: app, value: shop}]}
    - type: aws-native:s3:Bucket
      version: 0.108.1
      provider: {defaultTags: {tags: {app: shop, team: web}}}
      inputs: {tags: [{key: app, value: shop}, {key: team, value: web}]}
    - type: aws-native:s3:Bucket
      version: 0.102.0
      inputs: {tags: [{key: team, value: web}, {key: app, value: shop}]}
