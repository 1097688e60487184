title: A Cloud SQL volume that no container mounts is updated on every run
effect: phantom-update
types: [gcp:cloudrunv2/service:Service]
each: template
when: >-
  self.volumes.exists(v, v.name == 'cloudsql' && has(v.cloudSqlInstance)) && size(self.containers) == 1
  && !items(self.containers[0].?volumeMounts).exists(m, m.name == 'cloudsql')
property: containers[0].volumeMounts
cause: Cloud Run mounts the Cloud SQL volume by itself, and the provider plans to remove the mount.
cure: "Add `{name: cloudsql, mountPath: /cloudsql}` as the container's last volume mount."
proof: reported
sources: [https://github.com/pulumi/pulumi-gcp/issues/1093]
examples:
  bad:
    - at: template.containers[0].volumeMounts
      inputs: {template: {containers: [{image: web}], volumes: &sql [{name: cloudsql, cloudSqlInstance: {instances: [db]}}]}}
  good:
    - inputs: {template: {containers: [{image: web, volumeMounts: [{name: cloudsql, mountPath: /cloudsql}]}], volumes: *sql}}
    - inputs: {template: {containers: [{image: web}], volumes: [{name: keys, secret: {secret: keys}}]}}
    - inputs: {template: {containers: [{image: web}]}}
