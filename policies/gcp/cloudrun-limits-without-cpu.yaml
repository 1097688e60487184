title: A Cloud Run container with a memory limit and no CPU limit is updated on every run
effect: phantom-update
when: has(self.memory) && !has(self.cpu)
table:
  - types: [gcp:cloudrunv2/service:Service]
    versions: "<9.35"
    each: template.containers[*].resources.limits
    cure: Set `cpu` beside `memory`, to the stored value if there is one, or upgrade the provider to 9.35.0.
  - {types: [gcp:cloudrunv2/job:Job], each: "template.template.containers[*].resources.limits"}
  - {types: [gcp:cloudrunv2/workerPool:WorkerPool], each: "template.containers[*].resources.limits"}
cause: Cloud Run adds a `cpu` entry to the limits, and the provider plans to remove it.
cure: Set `cpu` beside `memory`, to the stored value if there is one.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/20399
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/18399
examples:
  bad:
    - at: template.containers[0].resources.limits
      type: gcp:cloudrunv2/service:Service
      version: 9.34.0
      inputs: {location: us-east1, template: {containers: [{image: web, resources: {limits: {memory: 1Gi}}}]}}
    - at: template.template.containers[0].resources.limits
      type: gcp:cloudrunv2/job:Job
      inputs: {location: us-east1, template: {template: {containers: [{image: report, resources: {limits: {memory: 1Gi}}}]}}}
    - at: template.containers[0].resources.limits
      type: gcp:cloudrunv2/workerPool:WorkerPool
      inputs: {template: {containers: [{resources: {limits: {memory: 1Gi}}}]}}
  good:
    - type: gcp:cloudrunv2/service:Service
      version: 9.34.0
      inputs: {location: us-east1, template: {containers: [{image: web, resources: {limits: {cpu: "1", memory: 1Gi}}}]}}
    - type: gcp:cloudrunv2/service:Service
      version: 9.35.0
      inputs: {location: us-east1, template: {containers: [{image: web, resources: {limits: {memory: 1Gi}}}]}}
    - type: gcp:cloudrunv2/job:Job
      inputs: {location: us-east1, template: {template: {containers: [{image: report}]}}}
