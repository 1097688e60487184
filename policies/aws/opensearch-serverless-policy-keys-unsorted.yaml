title: An OpenSearch Serverless security policy that is not sorted, compact JSON is updated on every run
effect: phantom-update
types: [aws:opensearch/serverlessSecurityPolicy:ServerlessSecurityPolicy]
versions: ">=6, <6.48"
table:
  - {each: policy, when: "self != toJson(json(self)) && !resource.?exists.orValue(false)"}
  - {compare: policy, when: self != output && json(self) == json(output)}
cause: This version stores the policy with its keys sorted and compares it as text. AWS then refuses the update, which changes nothing.
cure: Write the keys in alphabetical order with no spaces, or upgrade the provider to 6.51.0 or later.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/3323
  - https://github.com/hashicorp/terraform-provider-aws/issues/38603
examples:
  bad:
    - at: policy
      version: 6.18.2
      inputs: {type: encryption, policy: '{"Rules":[],"AWSOwnedKey":true}'}
      outputs: &sorted {policy: '{"AWSOwnedKey":true,"Rules":[]}'}
    - {at: policy, version: 6.18.2, inputs: {type: encryption, policy: '{"Rules":[],"AWSOwnedKey":true}'}}
  good:
    - version: 6.18.2
      inputs: {type: encryption, policy: '{"AWSOwnedKey":true,"Rules":[]}'}
      outputs: *sorted
    - version: 7.0.0
      inputs: {type: encryption, policy: '{"Rules":[],"AWSOwnedKey":true}'}
      outputs: *sorted
