title: New content uploaded to a fixed S3 key never reaches the resource that was made from it
family: fixed-name
rival:
  types: [aws:s3/bucketObjectv2:BucketObjectv2, aws:s3/bucketObject:BucketObject]
  property: source
cause: The object is overwritten under the same key, so none of the inputs here change.
cure: Put a hash of the content in the key. If the bucket keeps versions, you can pass the object's `versionId` as the version instead.
table:
  - {types: [aws:synthetics/canary:Canary], path: s3Key, unless: [s3Version], rival: {join: [{uses: s3Key, by: [key]}]}}
  - types: [aws:mwaa/environment:Environment]
    path: requirementsS3Path
    unless: [requirementsS3ObjectVersion]
    rival: {join: [{uses: requirementsS3Path, by: [key]}]}
    cure: &update Put a hash of the content in the key, or pass a versioned object's `versionId` as the version. Either updates the environment, which can interrupt running tasks.
    sources: &mwaa [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mwaa/func.resourceEnvironment.goindex]
  - {types: [aws:mwaa/environment:Environment], path: pluginsS3Path, unless: [pluginsS3ObjectVersion], rival: {join: [{uses: pluginsS3Path, by: [key]}]}, cure: *update, sources: *mwaa}
  - types: [aws:kinesisanalyticsv2/application:Application]
    path: &code applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.fileKey
    unless: [applicationConfiguration.applicationCodeConfiguration.codeContent.s3ContentLocation.objectVersion]
    rival: {join: [{uses: *code, by: [key]}]}
    cure: Put a hash of the content in the key, or pass a versioned object's `versionId` as `objectVersion`. Either restarts a running application with the newest code.
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kinesisanalyticsv2/func.resourceApplicationUpdate.goindex]
  - types: [aws:mskconnect/customPlugin:CustomPlugin]
    path: location.s3.fileKey
    unless: [location.s3.objectVersion]
    # A version in the name replaces the resource. The suffix of an automatic name does not.
    when: &unnumbered "!(has(inputs.name) && looksVersioned(inputs.name) && !inputs.name.matches('-[0-9a-f]{7}$'))"
    rival: {join: [{uses: location.s3.fileKey, by: [key]}]}
    cure: Put a hash of the content in the key, or pass a versioned object's `versionId` as `objectVersion`. Either replaces the plugin and its connectors, now and with each new package.
    risks: [replaces-resource]
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kafkaconnect/func.resourceCustomPlugin.goindex]
  - types: [aws:elasticbeanstalk/applicationVersion:ApplicationVersion]
    path: key
    when: *unnumbered
    rival: {join: [{uses: key, by: [key]}]}
    cure: Put a hash of the bundle in the key, and leave `name` out. Each new bundle then replaces the version and is deployed to the environments that use it.
    risks: [replaces-resource]
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.resourceApplicationVersionUpdate.goindex]
    examples:
      good:
        - inputs: {name: app-1.4.2, key: "${package.key}"}
          others: [{name: package, type: aws:s3/bucketObjectv2:BucketObjectv2, inputs: {bucket: code, key: app.zip, source: {$asset: app.zip}}}]
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/synthetics/func.resourceCanaryUpdate.goindex
