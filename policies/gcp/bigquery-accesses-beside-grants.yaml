title: A dataset with inline `accesses` drops the grants that other resources make
effect: refresh-drift
types: [gcp:bigquery/dataset:Dataset]
when: "!empty(self.?accesses)"
property: accesses
rival:
  types:
    - gcp:bigquery/datasetAccess:DatasetAccess
    - gcp:bigquery/datasetIamMember:DatasetIamMember
    - gcp:bigquery/datasetIamBinding:DatasetIamBinding
    - gcp:bigquery/datasetIamPolicy:DatasetIamPolicy
  join:
    - {refers: datasetId, by: [datasetId, id]}
cause: Both write the dataset's one access list. A refresh shows the dataset the other's grant, and its next update removes it.
cure: >-
  Remove `accesses`, make every grant a resource of its own, and refresh before each update, in which older versions
  revoke what the state lacks. Or move the grant into `accesses` and drop its resource with `pulumi state delete`, since
  deleting it revokes the grant.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_dataset_access.html.markdown
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_dataset_iam.html.markdown
examples:
  bad:
    - at: accesses
      inputs: {datasetId: orders, accesses: [{role: OWNER, specialGroup: projectOwners}]}
      others:
        - name: reader
          type: gcp:bigquery/datasetIamMember:DatasetIamMember
          inputs: {datasetId: "${subject.datasetId}", role: roles/bigquery.dataViewer, member: "user:dana@example.com"}
  good:
    - inputs: {datasetId: orders}
      others:
        - name: reader
          type: gcp:bigquery/datasetAccess:DatasetAccess
          inputs: {datasetId: "${subject.datasetId}", role: READER, userByEmail: dana@example.com}
    - inputs: {datasetId: orders, accesses: [{role: OWNER, specialGroup: projectOwners}]}
      others:
        - name: reader
          type: gcp:bigquery/datasetAccess:DatasetAccess
          inputs: {datasetId: refunds, role: READER, userByEmail: dana@example.com}
