title: GKE Autopilot changes a container's requests or limits, and they are planned back on every run
effect: phantom-update
types: [kubernetes:apps/v1:Deployment, kubernetes:apps/v1:StatefulSet, kubernetes:apps/v1:DaemonSet]
versions: ">=4"
when: >-
  output != null && quantity(self) != quantity(output)
  && 'autopilot.gke.io/resource-adjustment' in outputs.metadata.annotations
table:
  - compare: spec.template.spec.containers[*].resources.*.*
  - compare: spec.template.spec.initContainers[*].resources.*.*
  - types: [kubernetes:batch/v1:Job]
    effect: phantom-replace
    compare: spec.template.spec.containers[*].resources.*.*
  - types: [kubernetes:batch/v1:CronJob]
    compare: spec.jobTemplate.spec.template.spec.containers[*].resources.*.*
cause: Autopilot edits a workload whose resources are outside its allowed range, so the stored object never matches the program.
cure: Ask for the amount that Autopilot stores, which the pods already have.
fix: {set: output}
proof: documented
sources:
  - https://cloud.google.com/kubernetes-engine/docs/concepts/autopilot-resource-requests
  - https://github.com/CrowdStrike/falcon-operator/pull/578
examples:
  bad:
    - at: spec.template.spec.containers[0].resources.requests.cpu
      inputs: &asked {metadata: {name: web}, spec: &small {template: {spec: {containers: [{name: web, resources: {requests: {cpu: 10m}}}]}}}}
      outputs: &stored
        metadata: &adjusted {name: web, annotations: {autopilot.gke.io/resource-adjustment: '{"modified":true}'}}
        spec: &raised {template: {spec: {containers: [{name: web, resources: {requests: {cpu: 250m}}}]}}}
    - at: spec.template.spec.initContainers[0].resources.limits.cpu
      inputs: {metadata: {name: web}, spec: {template: {spec: {initContainers: [{name: setup, resources: {limits: {cpu: 10m}}}]}}}}
      outputs: {metadata: *adjusted, spec: {template: {spec: {initContainers: [{name: setup, resources: {limits: {cpu: 250m}}}]}}}}
    - {at: "spec.template.spec.containers[0].resources.requests.cpu", type: kubernetes:batch/v1:Job, inputs: *asked, outputs: *stored}
    - at: spec.jobTemplate.spec.template.spec.containers[0].resources.requests.cpu
      type: kubernetes:batch/v1:CronJob
      inputs: {metadata: {name: web}, spec: {jobTemplate: {spec: *small}}}
      outputs: {metadata: *adjusted, spec: {jobTemplate: {spec: *raised}}}
  good:
    - {inputs: {metadata: {name: web}, spec: *raised}, outputs: *stored}
