title: A Helm release that logs in with a short-lived token is upgraded on every run
effect: phantom-update
types: [kubernetes:helm.sh/v3:Release]
each: repositoryOpts.password
# Azure Container Registry has a fixed user name for its tokens.
when: >-
  isShortLivedToken(self)
  || (self.startsWith('eyJ') && inputs.repositoryOpts.username == '00000000-0000-0000-0000-000000000000')
symptom: the release will be upgraded whenever the token is renewed, which is usually on every run.
cause: The provider compares the password like any other input.
cure: >-
  For an OCI chart on provider 4.24 or later, run `helm registry login` before Pulumi, and remove the credentials from
  `repositoryOpts`. Otherwise use a long-lived credential. Ignoring the password would keep a token that expires.
proof: documented
sources:
  - https://github.com/pulumi/pulumi-kubernetes/blob/v4.32.0/provider/pkg/provider/helm_release.go#L866
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1686
examples:
  bad:
    - at: repositoryOpts.password
      inputs:
        chart: oci://registry.example.com/shop
        repositoryOpts: {username: AWS, password: eyJwYXlsb2FkIjoiZXhhbXBsZSJ9}
    - at: repositoryOpts.password
      inputs:
        chart: oci://registry.example.com/shop
        repositoryOpts: {username: oauth2accesstoken, password: ya29.example}
  good:
    - inputs: {chart: oci://registry.example.com/shop, repositoryOpts: {username: robot, password: example}}
