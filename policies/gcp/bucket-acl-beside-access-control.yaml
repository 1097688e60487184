title: A bucket ACL drops an entry that a BucketAccessControl adds
effect: refresh-drift
types: [gcp:storage/bucketACL:BucketACL]
# Earlier releases compare only as many entries as the program has, so they can overlook the added one.
versions: ">=9.5"
when: "!empty(self.?roleEntities)"
property: roleEntities
rival:
  types: [gcp:storage/bucketAccessControl:BucketAccessControl]
  join: [{same: bucket}]
  pair: "!rival.entity.startsWith('project-') && !self.roleEntities.exists(entry, entry.endsWith(':' + rival.entity))"
cause: The ACL resource sets the bucket's whole list, so the two undo each other after each refresh.
cure: Add the entry to `roleEntities`. Drop the other resource with `pulumi state delete`, since deleting it removes the entry.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/storage_bucket_acl.html.markdown
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/storage/resource_storage_bucket_acl.go
examples:
  bad:
    - at: roleEntities
      inputs: {bucket: assets, roleEntities: ["OWNER:user-dana@example.com"]}
      others:
        - {name: public, type: gcp:storage/bucketAccessControl:BucketAccessControl, inputs: {bucket: assets, role: READER, entity: allUsers}}
  good:
    - inputs: {bucket: assets, roleEntities: ["OWNER:user-dana@example.com", "READER:allUsers"]}
      others:
        - {name: public, type: gcp:storage/bucketAccessControl:BucketAccessControl, inputs: {bucket: site, role: READER, entity: allUsers}}
