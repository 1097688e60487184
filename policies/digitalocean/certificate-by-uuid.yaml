title: A certificate that is given by its UUID is read back by its name
effect: phantom-update
versions: ">=4"
when: self.matches('^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$')
table:
  - {types: [digitalocean:index/cdn:Cdn], each: certificateId}
  # The rule's `certificateName` is unknown in the plan, so the set is saved as it was read.
  - {types: [digitalocean:index/loadBalancer:LoadBalancer], each: "forwardingRules[*].certificateId"}
cause: A renewed certificate gets a new UUID, so the provider stores the certificate's name in `certificateId`.
cure: Give the certificate's name in `certificateName`, and remove `certificateId`.
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/cdn/resource_cdn.go#L222
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/loadbalancer.go#L251
examples:
  bad:
    - at: certificateId
      type: digitalocean:index/cdn:Cdn
      inputs: {certificateId: 892071a0-bb95-49bc-8021-3afd67a210bf}
    - at: forwardingRules[0].certificateId
      type: digitalocean:index/loadBalancer:LoadBalancer
      inputs: {forwardingRules: [{entryPort: 443, certificateId: 892071a0-bb95-49bc-8021-3afd67a210bf}]}
  good:
    - type: digitalocean:index/cdn:Cdn
      inputs: {certificateId: shop}
