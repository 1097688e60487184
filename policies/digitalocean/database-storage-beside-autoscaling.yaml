title: A database whose storage grows by itself also sets `storageSizeMib`
effect: refresh-drift
types: [digitalocean:index/databaseCluster:DatabaseCluster]
each: storageSizeMib
when: self != '' && inputs.storageAutoscale.enabled
symptom: once the disk has grown, a refresh will plan the old size back.
cause: The provider reads the disk's present size, and compares it with the program's.
cure: Add `storageSizeMib` to `ignoreChanges`, and take it out again when you want to resize the disk yourself.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_cluster.go#L584
examples:
  bad:
    - at: storageSizeMib
      inputs: {name: shop, storageSizeMib: "30720", storageAutoscale: {enabled: true}}
  good:
    - inputs: {name: shop, storageSizeMib: "30720", storageAutoscale: {enabled: false}}
    - inputs: {name: shop, storageAutoscale: {enabled: true}}
