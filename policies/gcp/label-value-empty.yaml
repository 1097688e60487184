title: A label with an empty value is updated on every run
effect: phantom-update
when: self == ''
table:
  - types: ["gcp:*"]
    versions: ">=7.36, <8.2"
    each: labels.*
    # These modules' labels do not go through `effectiveLabels`.
    when: self == '' && !resource.type.matches('^gcp:(cloudidentity|edgenetwork|monitoring)/')
  - types: [gcp:container/cluster:Cluster]
    versions: ">=8, <8.3.1"
    each: resourceLabels.*
    sources: [https://github.com/pulumi/pulumi-gcp/issues/2395]
cause: The provider drops the empty label from `effectiveLabels`, and then plans to add it.
cure: Give the label a value, remove it, or upgrade the provider to 8.3.1 or later.
fix: {upgrade: 8.3.1}
proof: reported
sources: [https://github.com/pulumi/pulumi-gcp/issues/2372, https://github.com/pulumi/pulumi-gcp/commit/da30c6ca8a136659485c8a50593c5167a69fdd5d]
examples:
  bad:
    - {at: labels.owner, type: gcp:storage/bucket:Bucket, version: 7.38.0, inputs: &bucket {location: US, labels: {owner: ""}}}
    - {at: resourceLabels.owner, type: gcp:container/cluster:Cluster, version: 8.2.0, inputs: {resourceLabels: {owner: ""}}}
  good:
    - {type: gcp:storage/bucket:Bucket, version: 7.38.0, inputs: {location: US, labels: {owner: search}}}
    - {type: gcp:storage/bucket:Bucket, version: 8.2.0, inputs: *bucket}
    - {type: gcp:storage/bucket:Bucket, version: 7.35.0, inputs: *bucket}
    - {type: gcp:cloudidentity/group:Group, version: 7.38.0, inputs: {labels: {cloudidentity.googleapis.com/groups.discussion_forum: ""}}}
