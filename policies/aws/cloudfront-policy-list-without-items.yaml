title: A CloudFront policy with a list that has no items is updated on every run
effect: phantom-update
# Older releases hide a change that only adds an empty block. The bound errs on the late side.
versions: ">=6.60"
when: empty(self.?items)
table:
  - {types: [aws:cloudfront/cachePolicy:CachePolicy], each: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookies}
  - {types: [aws:cloudfront/cachePolicy:CachePolicy], each: parametersInCacheKeyAndForwardedToOrigin.headersConfig.headers}
  - {types: [aws:cloudfront/cachePolicy:CachePolicy], each: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStrings}
  - types: [aws:cloudfront/originRequestPolicy:OriginRequestPolicy]
    each: cookiesConfig.cookies
    sources: &request [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenOriginRequestPolicyCookiesConfig.goindex]
  - {types: [aws:cloudfront/originRequestPolicy:OriginRequestPolicy], each: headersConfig.headers, sources: *request}
  - {types: [aws:cloudfront/originRequestPolicy:OriginRequestPolicy], each: queryStringsConfig.queryStrings, sources: *request}
  - types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy]
    each: corsConfig.accessControlExposeHeaders
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenResponseHeadersPolicyCorsConfig.goindex]
cause: The provider reads a list with no items as no block at all, and then plans to add the program's block.
cure: Leave `{property}` out when it has no items.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenCachePolicyCookiesConfig.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenCookieNames.goindex]
examples:
  bad:
    - at: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookies
      type: aws:cloudfront/cachePolicy:CachePolicy
      inputs: {parametersInCacheKeyAndForwardedToOrigin: {cookiesConfig: {cookieBehavior: none, cookies: {items: []}}}}
    - at: parametersInCacheKeyAndForwardedToOrigin.headersConfig.headers
      type: aws:cloudfront/cachePolicy:CachePolicy
      inputs: {parametersInCacheKeyAndForwardedToOrigin: {headersConfig: {headerBehavior: none, headers: {}}}}
    - at: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStrings
      type: aws:cloudfront/cachePolicy:CachePolicy
      inputs: {parametersInCacheKeyAndForwardedToOrigin: {queryStringsConfig: {queryStringBehavior: all, queryStrings: {items: []}}}}
    - {at: cookiesConfig.cookies, type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {cookiesConfig: {cookieBehavior: all, cookies: {items: []}}}}
    - {at: headersConfig.headers, type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {headersConfig: {headerBehavior: allViewer, headers: {items: []}}}}
    - {at: queryStringsConfig.queryStrings, type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {queryStringsConfig: {queryStringBehavior: none, queryStrings: {}}}}
    - {at: corsConfig.accessControlExposeHeaders, type: aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy, inputs: {corsConfig: {accessControlExposeHeaders: {items: []}}}}
  good:
    - {type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {cookiesConfig: {cookieBehavior: whitelist, cookies: {items: [session]}}, headersConfig: {headerBehavior: none}}}
