title: A dataset's IAM resources erase what a DatasetAccess grants
effect: refresh-drift
types: [gcp:bigquery/datasetAccess:DatasetAccess]
property: datasetId
rival:
  types: [gcp:bigquery/datasetIamPolicy:DatasetIamPolicy]
  join: [{same: datasetId}, {same: project}]
table:
  - cause: The IAM policy replaces the dataset's whole access list, so a refresh finds this entry gone and plans it again.
  - when: has(self.view)
    property: view
    rival:
      types: [gcp:bigquery/datasetIamBinding:DatasetIamBinding]
  - versions: "<8.34"
    when: has(self.view)
    property: view
    rival:
      types: [gcp:bigquery/datasetIamMember:DatasetIamMember]
    cure: Upgrade the provider to 8.34.0 or later, where a member resource keeps authorized views.
    sources:
      - https://github.com/pulumi/pulumi-gcp/issues/2707
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/14208
cause: Each write by a dataset IAM resource removes authorized views, so a refresh finds this entry gone and plans it again.
cure: Make all of this dataset's grants with `DatasetAccess`. Drop the IAM resource with `pulumi state delete`, since deleting it revokes its grants.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_dataset_iam.html.markdown]
examples:
  bad:
    - at: view
      inputs: &view {datasetId: orders, view: {projectId: shop, datasetId: reports, tableId: totals}}
      others:
        - name: readers
          type: gcp:bigquery/datasetIamBinding:DatasetIamBinding
          inputs: {datasetId: orders, role: roles/bigquery.dataViewer, members: ["user:dana@example.com"]}
    - at: view
      version: 8.10.0
      inputs: *view
      others: &member
        - name: reader
          type: gcp:bigquery/datasetIamMember:DatasetIamMember
          inputs: {datasetId: orders, role: roles/bigquery.dataViewer, member: "user:dana@example.com"}
    - at: datasetId
      inputs: {datasetId: orders, role: READER, userByEmail: dana@example.com}
      others:
        - {name: policy, type: gcp:bigquery/datasetIamPolicy:DatasetIamPolicy, inputs: {datasetId: orders, policyData: "{}"}}
  good:
    - inputs: {datasetId: orders, view: {projectId: shop, datasetId: reports, tableId: totals}}
      others:
        - name: reader
          type: gcp:bigquery/datasetAccess:DatasetAccess
          inputs: {datasetId: orders, role: READER, userByEmail: dana@example.com}
        - name: other
          type: gcp:bigquery/datasetIamMember:DatasetIamMember
          inputs: {datasetId: reports, role: roles/bigquery.dataViewer, member: "user:dana@example.com"}
    - {version: 8.34.0, inputs: *view, others: *member}
