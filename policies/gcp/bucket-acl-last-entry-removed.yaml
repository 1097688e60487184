title: Removing the last entries of a bucket's ACL is never planned
effect: missed-diff
types: [gcp:storage/bucketACL:BucketACL]
versions: <9.5
compare: roleEntities
when: >-
  size(self) > 0 && size(output) > size(self) && output.slice(0, size(self)).all(entry, entry in self)
  && output.exists(entry, !(entry in self) && !entry.contains(':project-'))
symptom: the bucket still grants access that this list lacks, and no update will revoke it.
cause: This provider version compares only as many entries as the new list has.
cure: Upgrade the provider to 9.5.0 or later. The next update then revokes those entries, whoever made them, so list any that must stay.
fix: {upgrade: 9.5.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/828aeb112f2bbd7a300b8772167635193181ff50]
examples:
  bad:
    - at: roleEntities
      inputs: {roleEntities: [OWNER:user-ops@example.com]}
      outputs: {roleEntities: [OWNER:user-ops@example.com, READER:allUsers]}
  good:
    - note: The removal of an earlier entry is planned.
      inputs: {roleEntities: [OWNER:user-ops@example.com]}
      outputs: {roleEntities: [READER:allUsers, OWNER:user-ops@example.com]}
    - {inputs: {roleEntities: [OWNER:user-ops@example.com]}, outputs: {}}
