title: An edit made in the cluster is never undone in client-side mode
effect: missed-diff
versions: ">=1, <4"
when: >-
  output != null && self != output && !rendersYaml()
  && !isSet(provider.?enableServerSideApply) && !isSet(provider.?enableDryRun)
  && json(outputs.metadata.annotations['kubectl.kubernetes.io/last-applied-configuration']).data[key] == self
table:
  - types: [kubernetes:core/v1:ConfigMap]
    compare: data.*
    cure: >-
      Make the program and the cluster agree. An edit to `data` in the program replaces the ConfigMap, and deletes it
      first if it has a fixed name. Version 4 plans that after a refresh, and so undoes the edit in the cluster.
    risks: [replaces-resource]
  - types: [kubernetes:apps/v1:Deployment, kubernetes:apps/v1:StatefulSet, kubernetes:apps/v1:DaemonSet]
    compare: spec.template.spec.containers[*].image
    when: >-
      output != null && self != output && !rendersYaml()
      && !isSet(provider.?enableServerSideApply) && !isSet(provider.?enableDryRun)
      && json(outputs.metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'])
      .spec.template.spec.containers[path[4]].image == self
symptom: the cluster holds another value, and no update will be planned for it.
cause: These releases compare the program with what was last applied, and not with the object that a refresh reads.
cure: >-
  Make the program and the cluster agree. Version 4 plans such a difference after a refresh, and its update then undoes
  the edit in the cluster.
proof: documented
sources:
  - https://github.com/pulumi/pulumi-kubernetes/blob/v3.30.2/provider/pkg/provider/provider.go#L3162
  - https://github.com/pulumi/pulumi-kubernetes/blob/v4.32.0/CHANGELOG.md
examples:
  bad:
    - at: data.level
      type: kubernetes:core/v1:ConfigMap
      version: 3.30.2
      inputs: &settings {metadata: {name: settings}, data: {level: info}}
      outputs:
        metadata: &applied {name: settings, annotations: {kubectl.kubernetes.io/last-applied-configuration: {$json: {data: {level: info}}}}}
        data: {level: debug}
      replay: &skip {skip: needs version 3 of the provider}
    - at: spec.template.spec.containers[0].image
      type: kubernetes:apps/v1:Deployment
      version: 3.30.2
      inputs: {metadata: {name: web}, spec: &spec {template: {spec: {containers: [{name: web, image: "nginx:1.27"}]}}}}
      outputs:
        metadata: {name: web, annotations: {kubectl.kubernetes.io/last-applied-configuration: {$json: {spec: *spec}}}}
        spec: {template: {spec: {containers: [{name: web, image: "nginx:1.28"}]}}}
      replay: *skip
  good:
    - {type: kubernetes:core/v1:ConfigMap, version: 3.30.2, inputs: *settings, outputs: {metadata: *applied}, replay: *skip}
