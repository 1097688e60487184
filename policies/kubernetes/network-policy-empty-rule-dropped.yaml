title: An allow-all rule of a NetworkPolicy is never sent
effect: missed-diff
types: [kubernetes:networking.k8s.io/v1:NetworkPolicy]
versions: ">=4, <4.4"
# Check removes a list that the program gives empty, unless some value is unknown.
when: size(self) == 0 && !hasUnknown(inputs)
symptom: the empty rule is lost, so the policy denies the traffic that it should allow.
cause: These versions of the provider remove empty objects from lists, and `{}` is the rule that allows everything.
cure: Upgrade the provider to 4.4.0 or later.
ignorable: false
fix: {upgrade: 4.4.0}
risks: [widens-access]
proof: reported
sources:
  - https://github.com/pulumi/pulumi-kubernetes/issues/2538
  - https://github.com/pulumi/pulumi-kubernetes/pull/2576
table:
  - {each: spec.ingress}
  - {each: spec.egress}
examples:
  bad:
    - note: The program has `[{}]`.
      at: spec.ingress
      version: "4.1.0"
      inputs: {metadata: {name: allow}, spec: {podSelector: {matchLabels: {app: web}}, ingress: []}}
    - at: spec.egress
      version: "4.3.0"
      inputs:
        metadata: {name: allow}
        spec: {podSelector: {matchLabels: {app: web}}, policyTypes: [Egress], egress: []}
  good:
    - note: The program has `[]`, to deny all traffic.
      version: "4.1.0"
      inputs: {metadata: {name: deny, namespace: "${unknown}"}, spec: {podSelector: {matchLabels: {app: web}}, ingress: []}}
    - version: "4.4.0"
      inputs: {metadata: {name: allow}, spec: {podSelector: {matchLabels: {app: web}}, ingress: [{}]}}
    - version: "4.1.0"
      inputs: {metadata: {name: allow}, spec: {podSelector: {matchLabels: {app: web}}, policyTypes: [Ingress]}}
    - version: "4.1.0"
      inputs:
        metadata: {name: allow}
        spec: {podSelector: {matchLabels: {app: web}}, ingress: [{ports: [{port: 80}]}]}
