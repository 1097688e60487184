title: A classic listener's policy list omits a policy that attaches itself
effect: refresh-drift
types: [aws:elb/listenerPolicy:ListenerPolicy]
property: policyNames
rival:
  types:
    - aws:elb/loadBalancerCookieStickinessPolicy:LoadBalancerCookieStickinessPolicy
    - aws:elb/appCookieStickinessPolicy:AppCookieStickinessPolicy
    - aws:elb/sslNegotiationPolicy:SslNegotiationPolicy
  join:
    - {same: loadBalancerName, rival: loadBalancer}
    - {same: loadBalancerPort, rival: lbPort}
  pair: "!hasUnknown(self.policyNames) && !(rival.name in self.policyNames)"
cause: Each of the two sets the listener's whole list of policies, so each detaches what the other attached.
cure: Add the other policy's `name` output to `policyNames`, so that the full list is set last.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/6711
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elb/func.resourceListenerPolicySet.goindex
examples:
  bad:
    - at: policyNames
      inputs: {loadBalancerName: web, loadBalancerPort: 443, policyNames: [tls]}
      others: &sticky [{name: sticky, type: aws:elb/loadBalancerCookieStickinessPolicy:LoadBalancerCookieStickinessPolicy, inputs: {name: sticky, loadBalancer: web, lbPort: 443}}]
  good:
    - {inputs: {loadBalancerName: web, loadBalancerPort: 443, policyNames: [tls, sticky]}, others: *sticky}
    - {inputs: {loadBalancerName: web, loadBalancerPort: 8443, policyNames: [tls]}, others: *sticky}
