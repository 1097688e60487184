title: An empty `tls` or `sasl` block is added to a cluster on every run
effect: phantom-update
types: [aws:msk/cluster:Cluster]
versions: ">=5.10"
# After an update of its security settings a cluster may return the block, so the state decides for one that exists.
table:
  - {each: clientAuthentication.tls, when: "empty(self.?certificateAuthorityArns) && !resource.?exists.orValue(false)"}
  - {each: clientAuthentication.sasl, when: "self == {} && !resource.?exists.orValue(false)"}
  - {compare: clientAuthentication.tls, when: "empty(self.?certificateAuthorityArns) && output == null"}
cause: The provider sends nothing for an empty block, so MSK returns none. MSK then refuses the update, which changes nothing.
cure: Leave `{property}` out when it has no content.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/24914
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kafka/func.expandClientAuthentication.goindex
examples:
  bad:
    - {at: clientAuthentication.tls, inputs: &empty {clientAuthentication: {sasl: {iam: true}, tls: {certificateAuthorityArns: []}}}}
    - {at: clientAuthentication.sasl, inputs: {clientAuthentication: {unauthenticated: true, sasl: {}}}}
    - {at: clientAuthentication.tls, inputs: *empty, outputs: {clientAuthentication: {sasl: {iam: true}}}}
  good:
    - {inputs: *empty, outputs: {}}
    - inputs: {clientAuthentication: {sasl: {iam: true}}}
