title: A perimeter policy is replaced when only the order of its identities differs
effect: phantom-replace
types:
  - gcp:accesscontextmanager/servicePerimeterIngressPolicy:ServicePerimeterIngressPolicy
  - gcp:accesscontextmanager/servicePerimeterEgressPolicy:ServicePerimeterEgressPolicy
  - gcp:accesscontextmanager/servicePerimeterDryRunIngressPolicy:ServicePerimeterDryRunIngressPolicy
  - gcp:accesscontextmanager/servicePerimeterDryRunEgressPolicy:ServicePerimeterDryRunEgressPolicy
versions: ">=7.16, <8.13"
compare: "*.identities"
when: size(self) == size(output) && self != output && self.all(item, item in output)
symptom: only the order differs from the state, and the policy will be replaced for it.
cause: The order of the identities means nothing, but this provider version compares them by position and cannot change them in place.
cure: Upgrade the provider to 8.13.0 or later.
fix: {upgrade: 8.13.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/cd0f132e9cdd06350e7b5973240eb1a8bb26ca59]
examples:
  bad:
    - at: ingressFrom.identities
      inputs: {ingressFrom: {identities: [user:b@example.com, user:a@example.com]}}
      outputs: {ingressFrom: {identities: [user:a@example.com, user:b@example.com]}}
  good:
    - {inputs: {ingressFrom: {identities: [user:a@example.com, user:b@example.com]}}, outputs: {}}
