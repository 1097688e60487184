title: A dataset access entry with capitals in its e-mail address is updated again and again
effect: refresh-drift
types: [gcp:bigquery/dataset:Dataset]
versions: ">=7.36, <9.7"
# A service account's address comes back as it was created.
when: "!self.lowerAscii().endsWith('.gserviceaccount.com')"
canonical: self.lowerAscii()
table:
  - each: accesses[*].userByEmail
  - each: accesses[*].groupByEmail
  # These releases store the set as it was read.
  - each: accesses[*].userByEmail
    versions: <7.36
    effect: phantom-update
    examples:
      bad:
        - {at: "accesses[0].userByEmail", inputs: {accesses: [{role: OWNER, userByEmail: Dana@example.com}]}}
  - each: accesses[*].groupByEmail
    versions: <7.36
    effect: phantom-update
    examples:
      bad:
        - {at: "accesses[0].groupByEmail", inputs: {accesses: [{role: READER, groupByEmail: Finance@example.com}]}}
cause: BigQuery returns the address in lower case, and the provider takes it for another entry.
cure: Write the address in lower case, or upgrade the provider to 9.7.0.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/11461
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/11875
examples:
  bad:
    - at: accesses[0].userByEmail
      inputs: {datasetId: orders, accesses: [{role: OWNER, userByEmail: Dana@example.com}]}
    - at: accesses[0].groupByEmail
      inputs: {datasetId: orders, accesses: [{role: READER, groupByEmail: Finance@example.com}]}
  good:
    - inputs: {datasetId: orders, accesses: [{role: READER, userByEmail: Loader@shop.iam.gserviceaccount.com}]}
    - inputs: {datasetId: orders, accesses: [{role: OWNER, userByEmail: dana@example.com}]}
    - inputs: {datasetId: orders, accesses: [{role: OWNER, specialGroup: projectOwners}]}
    - version: 9.7.0
      inputs: {datasetId: orders, accesses: [{role: OWNER, userByEmail: Dana@example.com}]}
