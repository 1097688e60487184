title: An edit to the policy in a REST API's `body` is overwritten by the old policy
effect: missed-diff
types: [aws:apigateway/restApi:RestApi]
versions: ">=4, <7.33"
each: body
when: "!has(inputs.policy) && self.contains('x-amazon-apigateway-policy')"
symptom: an edit to the policy will be deployed without an error, and the old policy will stay in force.
cause: After it imports the body, this provider version writes the policy from the state over the imported one.
cure: >-
  Upgrade the provider to 7.33.0 or later, or move the policy to `policy`. Either puts the edits that were undone in force,
  so check them first. After an upgrade, that waits for the next change to the body.
fix: {upgrade: 7.33.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/38515
  - https://github.com/hashicorp/terraform-provider-aws/pull/48118
examples:
  bad:
    - {at: body, version: 6.83.0, inputs: {body: {$json: {openapi: 3.0.1, x-amazon-apigateway-policy: {Statement: []}}}}}
  good:
    - {version: 6.83.0, inputs: {body: {$json: {openapi: 3.0.1}}, policy: {$json: {Statement: []}}}}
