title: A service that logs in with a short-lived token is replaced on every run
effect: phantom-replace
types: [docker:index/service:Service]
versions: ">=4"
each: auth.password
when: isShortLivedToken(self)
symptom: the service will be replaced whenever the token is renewed, which is usually on every run.
cause: Any change to `auth` replaces the service.
cure: >-
  Remove `auth`, and give the login in the `registryAuth` of the service's provider, whose other resources then use it
  too. The edit replaces the service once more.
risks: [replaces-resource]
proof: documented
sources: ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_service.go"]
examples:
  bad:
    - {at: auth.password, inputs: {name: web, auth: {serverAddress: gcr.io, username: oauth2accesstoken, password: {$secret: ya29.example}}}}
  good:
    - inputs: {name: web, auth: {serverAddress: ghcr.io, username: deploy, password: {$secret: ghp_example}}}
