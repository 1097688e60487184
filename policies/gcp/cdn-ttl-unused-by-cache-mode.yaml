title: A CDN lifetime that the cache mode does not use is updated on every run
effect: phantom-update
each: cdnPolicy.*
when: key in ['clientTtl', 'defaultTtl', 'maxTtl'] && self > 0 && inputs.cdnPolicy.cacheMode == 'USE_ORIGIN_HEADERS'
table:
  - types: [gcp:compute/backendService:BackendService]
    versions: ">=7.1"
  - types: [gcp:compute/backendBucket:BackendBucket]
    versions: ">=6.55"
  - types: [gcp:compute/backendBucket:BackendBucket]
    versions: ">=7.7"
    when: key == 'maxTtl' && self > 0 && inputs.cdnPolicy.cacheMode == 'FORCE_CACHE_ALL'
cause: The provider cuts this lifetime out of its request in this cache mode, reads back zero, and plans to set it again.
cure: Remove `{property}`, which has no effect in this mode.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_backend_service.go#L6375
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_backend_bucket.go#L1510
examples:
  bad:
    - at: cdnPolicy.defaultTtl
      type: gcp:compute/backendService:BackendService
      inputs: {cdnPolicy: {cacheMode: USE_ORIGIN_HEADERS, defaultTtl: 3600}}
    - at: cdnPolicy.clientTtl
      type: gcp:compute/backendBucket:BackendBucket
      inputs: {cdnPolicy: {cacheMode: USE_ORIGIN_HEADERS, clientTtl: 3600}}
    - at: cdnPolicy.maxTtl
      type: gcp:compute/backendBucket:BackendBucket
      inputs: {cdnPolicy: {cacheMode: FORCE_CACHE_ALL, defaultTtl: 3600, maxTtl: 86400}}
  good:
    - {type: gcp:compute/backendBucket:BackendBucket, inputs: {cdnPolicy: {cacheMode: CACHE_ALL_STATIC, maxTtl: 86400}}}
    - {type: gcp:compute/backendService:BackendService, inputs: {cdnPolicy: {cacheMode: USE_ORIGIN_HEADERS, defaultTtl: 0}}}
