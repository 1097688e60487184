title: A resource sets a tag that its provider ignores
effect: phantom-update
types: ["aws:*"]
each: tags.*
# The `tags` of an Inspector group select instances, and are not its own.
when: >-
  type(self) == string && resource.type != 'aws:inspector/resourceGroup:ResourceGroup'
  && (key in provider.ignoreTags.?keys.orValue([]) || provider.ignoreTags.?keyPrefixes.orValue([]).exists(p, key.startsWith(p)))
cause: The provider never reads a tag that `ignoreTags` matches, so it keeps planning to add it. Some newer resource types show this only after a refresh.
cure: >-
  Remove the tag from `tags`. You can instead take its key out of `ignoreTags`, but after a refresh the provider then
  deletes that tag from every resource that does not declare it.
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/index.html.markdown]
examples:
  bad:
    - {at: tags.owner, type: aws:sqs/queue:Queue, provider: {ignoreTags: {keys: [owner]}}, inputs: {tags: {owner: web}}}
    - {at: tags.scan-date, type: aws:sqs/queue:Queue, provider: {ignoreTags: {keyPrefixes: [scan-]}}, inputs: {tags: {scan-date: never}}}
  good:
    - {type: aws:sqs/queue:Queue, provider: {ignoreTags: {keys: [owner]}}, inputs: {tags: {team: web}}}
    - {type: aws:inspector/resourceGroup:ResourceGroup, provider: {ignoreTags: {keys: [owner]}}, inputs: {tags: {owner: web}}, replay: {skip: the mock lacks Inspector}}
