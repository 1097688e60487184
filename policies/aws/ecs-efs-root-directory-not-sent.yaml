title: An EFS volume with `rootDirectory` and `authorizationConfig` replaces its task definition on every run
effect: phantom-replace
types: [aws:ecs/taskDefinition:TaskDefinition]
versions: "<6"
each: volumes[*].efsVolumeConfiguration
when: (!empty(self.authorizationConfig.?accessPointId) || !empty(self.authorizationConfig.?iam)) && !(self.rootDirectory in ['', '/'])
property: rootDirectory
risks: [replaces-resource]
cause: This provider version does not send `rootDirectory` beside `authorizationConfig`, so ECS never uses the directory.
cure: Remove `rootDirectory`. Tasks keep the mount that they have, but the edit may register one more revision.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/1704c3cb30ef45cc6c1b661e4c7ec4c8417f8dac
examples:
  bad:
    - {at: "volumes[0].efsVolumeConfiguration.rootDirectory", inputs: {volumes: [{name: data, efsVolumeConfiguration: {fileSystemId: fs-01, rootDirectory: /data, authorizationConfig: {accessPointId: fsap-01}}}]}}
  good:
    - inputs: {volumes: [{name: data, efsVolumeConfiguration: {fileSystemId: fs-01, rootDirectory: /, authorizationConfig: {accessPointId: fsap-01}}}]}
    - inputs: {volumes: [{name: data, efsVolumeConfiguration: {fileSystemId: fs-01, rootDirectory: /data}}]}
