title: A new package uploaded to a fixed S3 key never reaches the resource that was made from it
effect: missed-diff
when: "!has(self.objectVersion) && !looksVersioned(self.fileKey)"
property: fileKey
rival:
  types: [aws:s3/bucketObjectv2:BucketObjectv2, aws:s3/bucketObject:BucketObject]
  property: source
table:
  - types: [aws:kinesisanalyticsv2/application:Application]
    each: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation
    rival: {join: [{uses: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.fileKey, by: [key]}]}
    cure: Pass the object's `versionId` as `objectVersion`, or put a hash of the content in the key. Either restarts a running application with the newest code.
  - types: [aws:mskconnect/customPlugin:CustomPlugin]
    each: location.s3
    rival: {join: [{uses: location.s3.fileKey, by: [key]}]}
    cure: Pass the object's `versionId` as `objectVersion`, or put a hash of the content in the key. Either replaces the plugin and its connectors, now and with each new package.
    risks: [replaces-resource]
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kafkaconnect/func.resourceCustomPlugin.goindex]
  - types: [aws:elasticbeanstalk/applicationVersion:ApplicationVersion]
    when: "!looksVersioned(self.key) && !(has(self.name) && looksVersioned(self.name) && !self.name.matches('-[0-9a-f]{7}$'))"
    property: key
    rival: {join: [{uses: key, by: [key]}]}
    cure: Put a hash of the bundle in the key, and leave `name` out. Each new bundle then replaces the version and is deployed to the environments that use it.
    risks: [replaces-resource]
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.resourceApplicationVersionUpdate.goindex]
symptom: a new package will be uploaded, and the old one will stay in use.
cause: The object is overwritten under the same key, so none of the inputs here change.
cure: Put a hash of the content in the key.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kinesisanalyticsv2/func.resourceApplicationUpdate.goindex
examples:
  bad:
    - at: applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.fileKey
      type: aws:kinesisanalyticsv2/application:Application
      inputs: {applicationConfiguration: {applicationCodeConfiguration: {codeContent: {s3ContentLocation: {fileKey: "${package.key}"}}}}}
      others: &package [{name: package, type: aws:s3/bucketObjectv2:BucketObjectv2, inputs: {bucket: code, key: app.zip, source: {$asset: app.zip}}}]
    - {at: location.s3.fileKey, type: aws:mskconnect/customPlugin:CustomPlugin, inputs: {location: {s3: {fileKey: "${package.key}"}}}, others: *package}
    - {at: key, type: aws:elasticbeanstalk/applicationVersion:ApplicationVersion, inputs: {key: "${package.key}"}, others: *package}
  good:
    - {type: aws:mskconnect/customPlugin:CustomPlugin, inputs: {location: {s3: {fileKey: "${package.key}", objectVersion: "${package.versionId}"}}}, others: *package}
    - {type: aws:elasticbeanstalk/applicationVersion:ApplicationVersion, inputs: {name: app-1.4.2, key: "${package.key}"}, others: *package}
