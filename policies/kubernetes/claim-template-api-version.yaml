title: A StatefulSet whose claim template has a wrong `apiVersion` or `kind` is replaced on every run
effect: phantom-replace
types: [kubernetes:apps/v1:StatefulSet]
versions: ">=4"
when: size(self) > 0 && !rendersYaml()
table:
  - {each: "spec.volumeClaimTemplates[*].apiVersion", canonical: "'v1'"}
  - {each: "spec.volumeClaimTemplates[*].kind", canonical: "'PersistentVolumeClaim'"}
remediate: true
cause: >-
  The API server stores `v1` and `PersistentVolumeClaim` whatever is given, and any difference in
  `volumeClaimTemplates` replaces a StatefulSet.
cure: Write the value that the server stores. Leaving it out also cures it, but replaces the StatefulSet once more.
proof: reproduced
sources: [https://github.com/pulumi/pulumi-kubernetes/blob/v4.32.0/provider/pkg/provider/diff.go]
examples:
  bad:
    - at: spec.volumeClaimTemplates[0].apiVersion
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          serviceName: web
          volumeClaimTemplates:
            - apiVersion: apps/v1
              metadata: {name: data}
              spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "1Gi"}}}
          selector: {matchLabels: {app: web}}
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.27"}]}}
    - at: spec.volumeClaimTemplates[0].kind
      inputs:
        metadata: {name: web}
        spec:
          serviceName: web
          volumeClaimTemplates:
            - kind: PersistentVolume
              metadata: {name: data}
              spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "1Gi"}}}
          selector: {matchLabels: {app: web}}
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.27"}]}}
  good:
    - inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          serviceName: web
          volumeClaimTemplates:
            - apiVersion: v1
              kind: PersistentVolumeClaim
              metadata: {name: data}
              spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "1Gi"}}}
          selector: {matchLabels: {app: web}}
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.27"}]}}
    - inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          serviceName: web
          volumeClaimTemplates:
            - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "1Gi"}}}}
          selector: {matchLabels: {app: web}}
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.27"}]}}
