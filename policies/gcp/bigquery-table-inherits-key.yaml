title: A table that inherits its dataset's encryption key is replaced on every run
effect: phantom-replace
types: [gcp:bigquery/table:Table]
when: "!has(self.encryptionConfiguration) && !has(self.view) && !has(self.materializedView) && !has(self.externalDataConfiguration)"
property: encryptionConfiguration
table:
  - when: >-
      !has(self.encryptionConfiguration) && !has(self.view) && !has(self.materializedView) &&
      !has(self.externalDataConfiguration) && !resource.?exists.orValue(false)
    rival:
      types: [gcp:bigquery/dataset:Dataset]
      when: has(self.defaultEncryptionConfiguration)
      join: [{uses: datasetId, by: [datasetId]}]
  - {compare: ".", when: "!has(self.encryptionConfiguration) && isSet(output.?encryptionConfiguration)"}
cause: BigQuery gives a new table its dataset's default key. The provider plans to remove the key, which it cannot do in place.
cure: >-
  Set `encryptionConfiguration.kmsKeyName` to the dataset's key. For a deployed table, use the key that its state
  holds, since any other changes the table's key.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/10518
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigquery/resource_bigquery_table.go#L1478
examples:
  bad:
    - at: encryptionConfiguration
      inputs: {datasetId: "${data.datasetId}", tableId: orders}
      others:
        - {name: data, type: gcp:bigquery/dataset:Dataset, inputs: {datasetId: sales, defaultEncryptionConfiguration: {kmsKeyName: projects/shop/locations/eu/keyRings/data/cryptoKeys/tables}}}
    - at: encryptionConfiguration
      inputs: {datasetId: sales, tableId: orders}
      outputs: {encryptionConfiguration: {kmsKeyName: projects/shop/locations/eu/keyRings/data/cryptoKeys/tables}}
  good:
    - inputs: {datasetId: "${data.datasetId}", tableId: orders, encryptionConfiguration: {kmsKeyName: projects/shop/locations/eu/keyRings/data/cryptoKeys/tables}}
      others:
        - {name: data, type: gcp:bigquery/dataset:Dataset, inputs: {datasetId: sales, defaultEncryptionConfiguration: {kmsKeyName: projects/shop/locations/eu/keyRings/data/cryptoKeys/tables}}}
    - inputs: {datasetId: "${data.datasetId}", tableId: recent, view: {query: SELECT 1}}
      others:
        - {name: data, type: gcp:bigquery/dataset:Dataset, inputs: {datasetId: sales, defaultEncryptionConfiguration: {kmsKeyName: projects/shop/locations/eu/keyRings/data/cryptoKeys/tables}}}
