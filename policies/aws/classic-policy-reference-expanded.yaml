title: A classic load balancer policy that refers to a security policy is updated on every run
effect: phantom-update
types: [aws:elb/loadBalancerPolicy:LoadBalancerPolicy]
versions: "<4.36"
each: policyAttributes
when: size(self) == 1 && self[0].name == 'Reference-Security-Policy'
cause: AWS returns every protocol and cipher of that policy as a further attribute, and the provider plans to remove them.
cure: Upgrade the provider to 4.38.1 or later.
fix: {upgrade: 4.38.1}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/995, https://github.com/hashicorp/terraform/issues/25082]
examples:
  bad:
    - {at: policyAttributes, version: 4.20.0, inputs: &reference {policyAttributes: [{name: Reference-Security-Policy, value: ELBSecurityPolicy-2016-08}]}}
  good:
    - {version: 5.0.0, inputs: *reference}
