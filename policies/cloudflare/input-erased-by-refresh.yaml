title: A refresh erases an input that Cloudflare does not return
effect: refresh-drift
versions: ">=6, <6.3"
when: "true"
table:
  - types: [cloudflare:index/d1Database:D1Database]
    each: primaryLocationHint
    severity: high
    symptom: the database will be replaced after a refresh, and its data lost.
    cure: >-
      Upgrade the provider to 6.3.0 or later. If a refresh has already erased the hint, also add `{property}` to
      `ignoreChanges`, or the next update still replaces the database.
    examples:
      bad: [{at: primaryLocationHint, version: 6.1.0, inputs: {name: orders, primaryLocationHint: weur}}]
  - types: [cloudflare:index/logpushJob:LogpushJob]
    each: ownershipChallenge
    examples:
      bad: [{at: ownershipChallenge, inputs: {ownershipChallenge: example}}]
  - types: [cloudflare:index/webAnalyticsSite:WebAnalyticsSite]
    each: "*"
    when: key in ['host', 'zoneTag']
    examples:
      bad: [{at: zoneTag, inputs: {zoneTag: 0123abcd}}]
  - id: cloudflare-tunnel-source-erased
    title: A tunnel whose source was erased by a refresh is replaced
    types: [cloudflare:index/zeroTrustTunnelCloudflared:ZeroTrustTunnelCloudflared]
    versions: ">=6, <6.3"
    # Cloudflare has since begun to return the source, so only the state can tell.
    compare: "."
    when: has(output.status) && empty(output.?configSrc)
    property: configSrc
    severity: high
    symptom: the tunnel will be replaced, though its source has not changed.
    cure: >-
      Upgrade the provider to 6.7.0 or later, and refresh to read the source back. An update before that refresh still
      replaces the tunnel.
    fix: {upgrade: 6.7.0}
    proof: reported
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/5450]
    examples:
      bad: [{at: configSrc, inputs: {name: office, configSrc: local}, outputs: {status: healthy, configSrc: null}}]
      good: [{inputs: {name: office, configSrc: local}, outputs: {status: healthy}}]
  - id: cloudflare-r2-jurisdiction-erased
    title: A refresh erases the jurisdiction of an R2 bucket's settings and domains
    types:
      - cloudflare:index/r2BucketCors:R2BucketCors
      - cloudflare:index/r2BucketLifecycle:R2BucketLifecycle
      - cloudflare:index/r2BucketLock:R2BucketLock
      - cloudflare:index/r2CustomDomain:R2CustomDomain
    versions: ">=6.1, <6.5"
    property: jurisdiction
    cure: Upgrade the provider to 6.5.0 or later.
    fix: {upgrade: 6.5.0}
    proof: reported
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/5607]
    examples:
      bad: [{at: jurisdiction, inputs: {bucketName: media, jurisdiction: default}}]
      good: [{version: 6.5.0, inputs: {bucketName: media, jurisdiction: default}}]
cause: These releases store null for whatever is missing from Cloudflare's answer, and then plan to set it again.
cure: Upgrade the provider to 6.3.0 or later.
fix: {upgrade: 6.3.0}
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/6521853a6ac417cbef0c7f997d1bc54a50c7e72b]
examples:
  good:
    - {type: cloudflare:index/logpushJob:LogpushJob, version: 6.3.0, inputs: {ownershipChallenge: example}}
