title: An application gateway that rewrites a part of the URL that `components` excludes is updated on every run
effect: phantom-update
types: [azure:network/applicationGateway:ApplicationGateway]
versions: ">=5.16"
each: rewriteRuleSets[*].rewriteRules[*].url
cause: The provider sends only the part that `components` names, and reads the other back as empty.
cure: Leave out `{property}`. To rewrite both parts, leave out `components` instead, which takes effect from version 5.63.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/application_gateway_resource.go]
table:
  - {when: "self.components == 'path_only' && self.queryString != ''", property: queryString}
  - {when: "self.components == 'query_string_only' && self.path != ''", property: path}
examples:
  bad:
    - at: rewriteRuleSets[0].rewriteRules[0].url.queryString
      inputs: {rewriteRuleSets: [{rewriteRules: [{url: {components: path_only, path: /a, queryString: b=1}}]}]}
    - at: rewriteRuleSets[0].rewriteRules[0].url.path
      inputs: {rewriteRuleSets: [{rewriteRules: [{url: {components: query_string_only, path: /a, queryString: b=1}}]}]}
  good:
    - inputs: {rewriteRuleSets: [{rewriteRules: [{url: {path: /a, queryString: b=1}}, {url: {components: path_only, path: /a}}]}]}
