title: A load balancer or target group lists only some of its attributes
effect: refresh-drift
versions: ">=1.64"
when: size(self) > 0 && size(output) > size(self)
table:
  - {types: [aws-native:elasticloadbalancingv2:LoadBalancer], compare: loadBalancerAttributes}
  - {types: [aws-native:elasticloadbalancingv2:TargetGroup], compare: targetGroupAttributes, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__ElasticLoadBalancingV2__TargetGroup.GrpcTgF27A0024.json]}
  # An application load balancer has 22 attributes, a network one 8, and an HTTP target group 14.
  - types: [aws-native:elasticloadbalancingv2:LoadBalancer]
    each: loadBalancerAttributes
    when: "size(self) > 0 && size(self) < {'application': 15, 'network': 6}[?inputs.?type.orValue('application')].orValue(0)"
  - types: [aws-native:elasticloadbalancingv2:TargetGroup]
    each: targetGroupAttributes
    when: size(self) > 0 && size(self) < 10 && inputs.protocol in ['HTTP', 'HTTPS']
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__ElasticLoadBalancingV2__TargetGroup.GrpcTgF27A0024.json]
cause: AWS returns every attribute with its default. A refresh saves them all as inputs, and the next update plans to remove the others.
cure: Add `{property}` to `ignoreChanges`, and take it out again when an attribute changes.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__ElasticLoadBalancingV2__LoadBalancer.Alb16C2F182.bare.json
  - https://github.com/pulumi/pulumi-aws-native/pull/2956
examples:
  bad:
    - {at: loadBalancerAttributes, type: aws-native:elasticloadbalancingv2:LoadBalancer, inputs: {type: gateway, loadBalancerAttributes: [&a {key: deletion_protection.enabled, value: "true"}]}, outputs: {loadBalancerAttributes: [*a, {key: routing.http2.enabled, value: "true"}]}}
    - {at: targetGroupAttributes, type: aws-native:elasticloadbalancingv2:TargetGroup, inputs: {targetGroupAttributes: [&b {key: stickiness.enabled, value: "true"}]}, outputs: {targetGroupAttributes: [*b, {key: stickiness.type, value: lb_cookie}]}}
    - {at: loadBalancerAttributes, type: aws-native:elasticloadbalancingv2:LoadBalancer, inputs: {loadBalancerAttributes: [*a]}}
    - {at: targetGroupAttributes, type: aws-native:elasticloadbalancingv2:TargetGroup, inputs: {protocol: HTTP, targetGroupAttributes: [*b]}}
  good:
    - {type: aws-native:elasticloadbalancingv2:LoadBalancer, inputs: {name: web}, outputs: {loadBalancerAttributes: [*a]}}
