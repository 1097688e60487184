title: A role with an empty list of `rules` is updated on every run
effect: phantom-update
types: [kubernetes:rbac.authorization.k8s.io/v1:Role, kubernetes:rbac.authorization.k8s.io/v1:ClusterRole]
versions: ">=4"
each: rules
when: size(self) == 0 && !rendersYaml()
canonical: "null"
remediate: true
cause: The API server stores an empty list of rules as null, and the provider does not count the two as equal.
cure: Leave `rules` out when there are none.
proof: reproduced
sources: [https://github.com/pulumi/pulumi-kubernetes/issues/3538]
examples:
  bad:
    - at: rules
      inputs: {metadata: {name: reader}, rules: []}
    - at: rules
      type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRole
      inputs: {metadata: {name: reader}, rules: []}
  good:
    - inputs: {metadata: {name: reader}}
    - inputs: {metadata: {name: reader}, rules: [{apiGroups: [""], resources: [configmaps], verbs: [get]}]}
    - note: No API server sees a manifest that is only rendered.
      provider: {renderYamlToDirectory: manifests}
      inputs: {metadata: {name: reader}, rules: []}
