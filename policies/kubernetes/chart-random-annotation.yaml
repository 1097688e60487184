title: A Helm chart that stamps its pods with a random annotation restarts them on every run
effect: phantom-update
types: [kubernetes:apps/v1:Deployment, kubernetes:apps/v1:DaemonSet, kubernetes:apps/v1:StatefulSet]
each: spec.template.metadata.annotations.*
when: >-
  key.matches('(?i)(^|/)(roll-?me|random-annotation)$') && self.matches('^[A-Za-z0-9]{5,16}$')
  && !resource.parents.exists(token, token.matches(':yaml|:kustomize'))
  && (resource.parents.exists(token, token.endsWith(':Chart')) || 'helm.sh/chart' in inputs.metadata.labels)
cause: The chart draws a new value each time it is rendered, and a `Chart` is rendered on every run.
cure: >-
  Remove the annotation with a transform. The pods may then miss an edited ConfigMap or a new image under the same tag
  until you restart them. Moving to a `helm.v3.Release` also cures it, but deletes the objects of a deployed `Chart`.
fix: {remove: true}
proof: reproduced
sources:
  - https://github.com/NVIDIA/k8s-device-plugin/issues/309
  - https://github.com/grafana-cold-storage/oncall/issues/4355
examples:
  bad:
    - at: spec.template.metadata.annotations.rollme
      parents: [kubernetes:helm.sh/v4:Chart]
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}, labels: {helm.sh/chart: shop-2.1.0}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}, annotations: {rollme: q7XbT}}
            spec: {containers: [{name: web, image: "nginx:1.27"}]}
      replay:
        type: kubernetes:helm.sh/v4:Chart
        written: {name: restless, chart: "./restless"}
        files:
          restless/Chart.yaml: "{apiVersion: v2, name: restless, version: 2.1.0}"
          restless/templates/web.yaml: |
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: "{{ .Release.Name }}", annotations: {pulumi.com/skipAwait: "true"}}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}, annotations: {rollme: "{{ randAlphaNum 5 }}"}}
                spec: {containers: [{name: web, image: nginx}]}
  good:
    - parents: [kubernetes:helm.sh/v4:Chart]
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}, labels: {helm.sh/chart: shop-2.1.0}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}, annotations: {checksum/config: "6f1c0d7be3a94258"}}
            spec: {containers: [{name: web, image: "nginx:1.27"}]}
      replay:
        type: kubernetes:helm.sh/v4:Chart
        written: {name: steady, chart: "./steady"}
        files:
          steady/Chart.yaml: "{apiVersion: v2, name: steady, version: 2.1.0}"
          steady/templates/web.yaml: |
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: "{{ .Release.Name }}", annotations: {pulumi.com/skipAwait: "true"}}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}, annotations: {checksum/config: "{{ toJson .Values | sha256sum }}"}}
                spec: {containers: [{name: web, image: nginx}]}
    - note: A manifest that was rendered once does not change.
      parents: [kubernetes:yaml/v2:ConfigFile]
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}, labels: {helm.sh/chart: shop-2.1.0}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}, annotations: {rollme: q7XbT}}
            spec: {containers: [{name: web, image: "nginx:1.27"}]}
    - inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}, annotations: {rollme: again}}
            spec: {containers: [{name: web, image: "nginx:1.27"}]}
