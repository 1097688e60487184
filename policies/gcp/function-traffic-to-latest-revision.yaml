title: "A function's `allTrafficOnLatestRevision: false` is never applied"
effect: missed-diff
types: [gcp:cloudfunctionsv2/function:Function]
versions: <9.24
each: serviceConfig.allTrafficOnLatestRevision
when: self == false
symptom: each new revision will still get all traffic.
cause: This provider version leaves `false` out of its request.
cure: Upgrade the provider to 9.24.0 or later. Traffic then stays put only if the function's Cloud Run service sends it to a named revision.
fix: {upgrade: 9.24.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/4e23910d78842f3ad3bfea77fbf041d4956d8f1e]
examples:
  bad:
    - {at: serviceConfig.allTrafficOnLatestRevision, inputs: {serviceConfig: {allTrafficOnLatestRevision: false}}}
  good:
    - {inputs: {serviceConfig: {allTrafficOnLatestRevision: true}}}
