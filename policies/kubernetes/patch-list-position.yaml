title: A patch that lists only some elements of a list is updated on every run
effect: phantom-update
types: ["kubernetes:*Patch"]
versions: ">=4"
compare: spec.**
when: >-
  type(self) == list && self.all(mine, output.exists(stored, stored.name == mine.name))
  && self.map(mine, mine.name) != output.slice(0, size(self)).map(stored, stored.name)
cause: The API server merges the list by name, but the provider compares it with the stored list by position.
cure: >-
  Also list the elements that come first in the stored list, in the same order and by name alone. Or add `{property}` to
  `ignoreChanges`, which hides later edits to it and can make an update claim the whole stored list from its owner.
fix: {ignore: true}
proof: reproduced
sources:
  - https://github.com/pulumi/pulumi-kubernetes/issues/2682
  - https://github.com/pulumi/pulumi-kubernetes/blob/v4.32.0/provider/pkg/provider/provider.go
examples:
  bad:
    - at: spec.template.spec.volumes
      type: kubernetes:apps/v1:DeploymentPatch
      inputs:
        metadata: {name: "${web.metadata.name}", annotations: {pulumi.com/skipAwait: "true"}}
        spec: {template: {spec: {volumes: [{name: extra, emptyDir: {}}]}}}
      outputs:
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: web, image: "nginx:1.27"}]
              volumes: [{name: cache, emptyDir: {}}, {name: extra, emptyDir: {}}]
      others:
        - name: web
          type: kubernetes:apps/v1:Deployment
          inputs:
            metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}}
                spec: {containers: [{name: web, image: "nginx:1.27"}], volumes: [{name: cache, emptyDir: {}}]}
  good:
    - type: kubernetes:apps/v1:DeploymentPatch
      inputs:
        metadata: {name: "${web.metadata.name}", annotations: {pulumi.com/skipAwait: "true"}}
        spec: {template: {spec: {volumes: [{name: cache, emptyDir: {}}, {name: extra, emptyDir: {}}]}}}
      outputs:
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: web, image: "nginx:1.27"}]
              volumes: [{name: cache, emptyDir: {}}, {name: extra, emptyDir: {}}]
      others:
        - name: web
          type: kubernetes:apps/v1:Deployment
          inputs:
            metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}}
                spec: {containers: [{name: web, image: "nginx:1.27"}], volumes: [{name: cache, emptyDir: {}}]}
    - type: kubernetes:apps/v1:DeploymentPatch
      inputs:
        metadata: {name: "${web.metadata.name}", annotations: {pulumi.com/skipAwait: "true"}}
        spec: {template: {spec: {volumes: [{name: cache, emptyDir: {}}]}}}
      outputs:
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: web, image: "nginx:1.27"}]
              volumes: [{name: cache, emptyDir: {}}, {name: extra, emptyDir: {}}]
      others:
        - name: web
          type: kubernetes:apps/v1:Deployment
          inputs:
            metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}}
                spec: {containers: [{name: web, image: "nginx:1.27"}], volumes: [{name: cache, emptyDir: {}}]}
