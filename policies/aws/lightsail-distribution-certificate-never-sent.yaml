title: A Lightsail distribution with a `certificateName` is updated on every run
effect: phantom-update
types: [aws:lightsail/distribution:Distribution]
versions: ">=5, <=6.30.0"
each: certificateName
when: self != '' && !resource.?exists.orValue(false)
cause: This provider version never sends `certificateName`, so the certificate is not attached.
cure: Upgrade the provider to 6.34.0 or later, which attaches it.
fix: {upgrade: 6.34.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/lightsail/distribution.go, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.0.0/index/internal/service/lightsail/func.resourceDistributionCreate.goindex]
examples:
  bad: [{at: certificateName, inputs: {bundleId: small_1_0, certificateName: site}}]
  good:
    - inputs: {bundleId: small_1_0}
    - note: The certificate was attached by other means.
      inputs: {bundleId: small_1_0, certificateName: site}
      outputs: {}
