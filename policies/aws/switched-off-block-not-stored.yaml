title: A block that only turns a feature off is added again and again
effect: phantom-update
table:
  # From 6.51 the origins are saved as planned, until 7.8 gives each a computed field.
  - {types: [aws:cloudfront/distribution:Distribution], versions: ">=7.8", each: "origins[*].originShield", when: self.enabled == false}
  - {types: [aws:cloudfront/distribution:Distribution], versions: ">=6.51, <7.8", effect: refresh-drift, each: "origins[*].originShield", when: self.enabled == false}
  - {types: [aws:cloudfront/distribution:Distribution], versions: "<6.51", each: "origins[*].originShield", when: self.enabled == false}
  - types: [aws:lambda/function:Function]
    each: snapStart
    when: self.applyOn == 'None'
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/lambda/function.go]
cause: The provider reads a feature that is off as no block at all, and then plans to add the program's block.
cure: Leave `{property}` out while the feature is off.
fix: {remove: true, safe: true}
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/24323]
examples:
  bad:
    - at: origins[0].originShield
      type: aws:cloudfront/distribution:Distribution
      inputs: {origins: [{originId: site, domainName: example.com, originShield: {enabled: false, originShieldRegion: us-east-1}}]}
      replay:
        written:
          enabled: true
          restrictions: {geoRestriction: {restrictionType: none}}
          viewerCertificate: {cloudfrontDefaultCertificate: true, sslSupportMethod: sni-only}
          waitForDeployment: false
          defaultCacheBehavior: {targetOriginId: site, viewerProtocolPolicy: allow-all, allowedMethods: [GET, HEAD], cachedMethods: [GET, HEAD], forwardedValues: {queryString: false, cookies: {forward: none}}}
          origins: [{originId: site, domainName: example.s3.amazonaws.com, originShield: {enabled: false, originShieldRegion: us-east-1}}]
    - at: snapStart
      type: "aws:lambda/function:Function"
      inputs: {runtime: java21, handler: Main, snapStart: {applyOn: None}}
      replay: &lab {skip: "the mock does not store `snapStart`"}
    - {at: "origins[0].originShield", type: aws:cloudfront/distribution:Distribution, version: 6.83.0, inputs: {origins: [{originShield: {enabled: false}}]}, replay: {skip: It is not set up for the lab.}}
    - {at: "origins[0].originShield", type: aws:cloudfront/distribution:Distribution, version: 5.43.0, inputs: {origins: [{originShield: {enabled: false}}]}, replay: {skip: It is not set up for the lab.}}
  good:
    - type: aws:cloudfront/distribution:Distribution
      inputs: {origins: [{originId: site, domainName: example.com, originShield: {enabled: true, originShieldRegion: us-east-1}}]}
      replay:
        written:
          enabled: true
          restrictions: {geoRestriction: {restrictionType: none}}
          viewerCertificate: {cloudfrontDefaultCertificate: true, sslSupportMethod: sni-only}
          waitForDeployment: false
          defaultCacheBehavior: {targetOriginId: site, viewerProtocolPolicy: allow-all, allowedMethods: [GET, HEAD], cachedMethods: [GET, HEAD], forwardedValues: {queryString: false, cookies: {forward: none}}}
          origins: [{originId: site, domainName: example.s3.amazonaws.com, originShield: {enabled: true, originShieldRegion: us-east-1}}]
    - type: "aws:lambda/function:Function"
      inputs: {runtime: java21, handler: Main, snapStart: {applyOn: PublishedVersions}}
      replay: *lab
