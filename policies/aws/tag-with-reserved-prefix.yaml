title: A tag whose key starts with `aws:` is added again and again
effect: phantom-update
types: ["aws:*"]
versions: ">=6"
each: tags.*
# The `tags` of an Inspector group select instances, and are not its own.
when: type(self) == string && key.startsWith('aws:') && resource.type != 'aws:inspector/resourceGroup:ResourceGroup'
cause: The prefix is reserved for AWS, so the provider neither sends nor reads such a tag. Some newer resource types show this only after a refresh.
cure: Give the tag another key, or remove it.
fix: {remove: true, safe: true}
proof: reproduced
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/tags/method.KeyValueTags.IgnoreAWS.goindex
examples:
  bad:
    - {at: 'tags["aws:team"]', type: aws:ec2/vpc:Vpc, inputs: {cidrBlock: 10.0.0.0/16, tags: {"aws:team": web}}}
  good:
    - {type: aws:ec2/vpc:Vpc, inputs: {cidrBlock: 10.0.0.0/16, tags: {team: web}}}
