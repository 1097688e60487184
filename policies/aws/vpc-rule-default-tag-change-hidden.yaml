title: A change of default tags shows as an empty update of a security group rule
effect: hidden-preview
types: [aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule, aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule]
versions: ">=7"
compare: .
when: >-
  has(outputs.tagsAll) && provider.defaultTags.tags.exists(tag,
    !(tag in provider.?ignoreTags.?keys.orValue([]))
    && !provider.?ignoreTags.?keyPrefixes.orValue([]).exists(p, tag.startsWith(p))
    && !(tag in inputs.?tags.orValue({})) && outputs.tagsAll[?tag].orValue('') != provider.defaultTags.tags[tag])
property: tagsAll
symptom: the preview will list an update and show no changed property.
cause: The provider's `defaultTags` differ from the rule's stored tags, and this type does not show a `tagsAll` change.
cure: Run the update, which only rewrites tags. To see such a change, put the tag in the rule's own `tags`.
proof: reported
sources: [https://github.com/pulumi/pulumi-aws/issues/6602]
examples:
  bad:
    - at: tagsAll
      provider: {defaultTags: {tags: {Team: web, Tier: edge}}}
      inputs: {securityGroupId: sg-0a1b, ipProtocol: "-1", cidrIpv4: 192.0.2.0/24}
      outputs: {tagsAll: {Team: web}}
  good:
    - provider: {defaultTags: {tags: {Team: web}}}
      inputs: {securityGroupId: sg-0a1b, ipProtocol: "-1", cidrIpv4: 192.0.2.0/24}
      outputs: {tagsAll: {Team: web}}
    - note: The rule's own tag overrides the default.
      provider: {defaultTags: {tags: {Team: web}}}
      inputs: {securityGroupId: sg-0a1b, ipProtocol: "-1", cidrIpv4: 192.0.2.0/24, tags: {Team: data}}
      outputs: {tagsAll: {Team: data}}
