title: EKS adds a node role to `aws-auth`, and the next update takes it away
effect: refresh-drift
severity: high
types: [kubernetes:core/v1:ConfigMap, kubernetes:core/v1:ConfigMapPatch]
versions: ">=4"
compare: data.mapRoles
when: >-
  inputs.metadata.name == 'aws-auth' && inputs.metadata.namespace == 'kube-system'
  && yaml(output).exists(role, 'system:nodes' in items(role.?groups) && !self.contains(role.rolearn))
symptom: the next update will remove a role that nodes need to stay in the cluster.
cause: EKS writes the role of each managed node group and Fargate profile into `mapRoles`, and the program owns that text as a whole.
cure: >-
  Add the role's entry from the output to the program's role mappings. A change to the text deletes a ConfigMap before
  creating it again, which can lock you out. To avoid that, first set the provider's `enableConfigMapMutable`, which
  holds for all its ConfigMaps.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/pulumi/pulumi-eks/issues/807
  - https://github.com/pulumi/pulumi-eks/issues/293
examples:
  bad:
    - at: data.mapRoles
      inputs:
        metadata: &name {name: aws-auth, namespace: kube-system}
        data: {mapRoles: "- {rolearn: 'arn:aws:iam::123456789012:role/admin', groups: ['system:masters']}"}
      outputs:
        data: &both
          mapRoles: |
            - {rolearn: 'arn:aws:iam::123456789012:role/admin', groups: ['system:masters']}
            - {rolearn: 'arn:aws:iam::123456789012:role/pods', groups: ['system:bootstrappers', 'system:nodes']}
  good:
    - {inputs: {metadata: *name, data: *both}, outputs: {}}
