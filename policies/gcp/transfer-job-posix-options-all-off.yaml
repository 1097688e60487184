title: A file system transfer job loses its `transferOptions` from the state when all of them are off
effect: refresh-drift
types: [gcp:storage/transferJob:TransferJob]
versions: ">=6.59"
each: transferSpec.transferOptions
when: >-
  (has(inputs.transferSpec.posixDataSource) || has(inputs.transferSpec.posixDataSink))
  && !isSet(self.?overwriteObjectsAlreadyExistingInSink) && !isSet(self.?deleteObjectsUniqueInSink)
  && !isSet(self.?deleteObjectsFromSourceAfterTransfer) && !isSet(self.?overwriteWhen) && !has(self.metadataOptions)
symptom: an update will be planned after the job is created, and after each refresh.
cause: When it reads a job with a POSIX source or sink, the provider discards options that are all off, and then plans to add them.
cure: Remove `transferOptions`. These options are off by default.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/storagetransfer/resource_storage_transfer_job.go#L1960
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/93dd72b38869a54cc343e157e298f945ff26707f
examples:
  bad:
    - at: transferSpec.transferOptions
      inputs: {transferSpec: {posixDataSource: {rootDirectory: /data}, gcsDataSink: {bucketName: archive}, transferOptions: {deleteObjectsUniqueInSink: false}}}
  good:
    - inputs: {transferSpec: {posixDataSource: {rootDirectory: /data}, gcsDataSink: {bucketName: archive}, transferOptions: {deleteObjectsUniqueInSink: true}}}
    - inputs: {transferSpec: {posixDataSource: {rootDirectory: /data}, gcsDataSink: {bucketName: archive}, transferOptions: {overwriteWhen: NEVER}}}
    - inputs: {transferSpec: {gcsDataSource: {bucketName: exports}, gcsDataSink: {bucketName: archive}, transferOptions: {deleteObjectsUniqueInSink: false}}}
