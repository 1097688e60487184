title: A dataset access entry that names a basic role by its IAM name is updated again and again
effect: refresh-drift
types: [gcp:bigquery/dataset:Dataset]
each: accesses[*].role
canonical: >-
  {'roles/bigquery.dataOwner': 'OWNER', 'roles/bigquery.dataEditor': 'WRITER',
  'roles/bigquery.dataViewer': 'READER'}[self]
table:
  - versions: ">=7.36, <8.41"
  # These releases store the set as it was read.
  - versions: <7.36
    effect: phantom-update
    examples:
      bad:
        - {at: "accesses[0].role", inputs: {accesses: [{role: roles/bigquery.dataViewer, specialGroup: projectReaders}]}}
cause: BigQuery returns the data owner, editor and viewer roles under their short names.
cure: Write `OWNER`, `WRITER` or `READER`, or upgrade the provider to 8.41.0.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_dataset.html.markdown
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigquery/resource_bigquery_dataset.go
examples:
  bad:
    - at: accesses[0].role
      inputs: {datasetId: orders, accesses: [{role: roles/bigquery.dataOwner, userByEmail: dana@example.com}]}
  good:
    - inputs: {datasetId: orders, accesses: [{role: OWNER, userByEmail: dana@example.com}]}
    - note: This role has no short name.
      inputs: {datasetId: orders, accesses: [{role: roles/bigquery.user, userByEmail: dana@example.com}]}
    - version: 8.41.0
      inputs: {datasetId: orders, accesses: [{role: roles/bigquery.dataOwner, userByEmail: dana@example.com}]}
