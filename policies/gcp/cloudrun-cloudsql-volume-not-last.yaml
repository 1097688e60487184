title: A Cloud SQL volume or mount that is not listed last is updated on every run
effect: phantom-update
when: >-
  self.exists(item, item.name == 'cloudsql') && self[size(self) - 1].name != 'cloudsql'
  && inputs.template.volumes.exists(v, v.name == 'cloudsql' && has(v.cloudSqlInstance))
table:
  - {types: [gcp:cloudrunv2/service:Service], each: template.volumes}
  - {types: [gcp:cloudrunv2/service:Service], each: "template.containers[*].volumeMounts"}
  - types: [gcp:cloudrunv2/job:Job]
    each: template.template.volumes
    when: &job >-
      self.exists(item, item.name == 'cloudsql') && self[size(self) - 1].name != 'cloudsql'
      && inputs.template.template.volumes.exists(v, v.name == 'cloudsql' && has(v.cloudSqlInstance))
  - {types: [gcp:cloudrunv2/job:Job], each: "template.template.containers[*].volumeMounts", when: *job}
cause: Cloud Run returns the `cloudsql` entry last, and the provider compares the list by position.
cure: Move the `cloudsql` entry to the end of the list.
proof: reported
sources:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2698
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/11c1d248826f06cbec3fff54fc7094da405a5322/modules/cloud-run-v2/job-managed.tf
examples:
  bad:
    - at: template.volumes
      type: gcp:cloudrunv2/service:Service
      inputs: {template: {volumes: [{name: cloudsql, cloudSqlInstance: {instances: [db]}}, {name: keys, secret: {secret: keys}}]}}
    - at: template.template.containers[0].volumeMounts
      type: gcp:cloudrunv2/job:Job
      inputs:
        template:
          template:
            containers: [{image: report, volumeMounts: [{name: cloudsql, mountPath: /cloudsql}, {name: keys, mountPath: /keys}]}]
            volumes: &last [{name: keys, secret: {secret: keys}}, &sql {name: cloudsql, cloudSqlInstance: {instances: [db]}}]
    - at: template.containers[0].volumeMounts
      type: gcp:cloudrunv2/service:Service
      inputs: {template: {containers: [{volumeMounts: [{name: cloudsql}, {name: keys}]}], volumes: *last}}
    - at: template.template.volumes
      type: gcp:cloudrunv2/job:Job
      inputs: {template: {template: {volumes: [*sql, {name: keys}]}}}
  good:
    - type: gcp:cloudrunv2/service:Service
      inputs: {template: {volumes: [{name: keys, secret: {secret: keys}}, {name: cloudsql, cloudSqlInstance: {instances: [db]}}]}}
    - note: A proxy sidecar's own folder is no Cloud SQL volume.
      type: gcp:cloudrunv2/service:Service
      inputs: {template: {volumes: [{name: cloudsql, emptyDir: {medium: MEMORY}}, {name: keys, secret: {secret: keys}}]}}
    - note: Other volumes may come in any order.
      type: gcp:cloudrunv2/service:Service
      inputs: {template: {volumes: [{name: keys, secret: {secret: keys}}, {name: cache, emptyDir: {medium: MEMORY}}]}}
