title: An Autopilot cluster that sets node scopes is replaced again and again
effect: phantom-replace
types: [gcp:container/cluster:Cluster]
each: nodeConfig.oauthScopes
when: >-
  inputs.enableAutopilot && self.exists(scope, !scope.matches(
  '(devstorage.read_only|logging.write|monitoring|service.management.readonly|servicecontrol|trace.append)$'))
  && empty(inputs.?clusterAutoscaling.?autoProvisioningDefaults.?oauthScopes)
table:
  - versions: "<7.36"
  # Later releases store the set of scopes as it was planned.
  - versions: ">=7.36"
    effect: refresh-drift
    severity: high
    symptom: this cluster will be replaced after the next refresh.
cause: Autopilot ignores `nodeConfig` and reports its default scopes, which cannot be changed in place.
cure: Remove `nodeConfig`, and set the scopes in `clusterAutoscaling.autoProvisioningDefaults`, where nodes do get them.
risks: [widens-access]
proof: reported
sources: [https://github.com/pulumi/pulumi-gcp/issues/2247]
examples:
  bad:
    - at: nodeConfig.oauthScopes
      version: 7.32.0
      inputs: &scoped {enableAutopilot: true, nodeConfig: {oauthScopes: ["https://www.googleapis.com/auth/cloud-platform"]}}
    - {at: nodeConfig.oauthScopes, version: 9.35.0, inputs: *scoped}
  good:
    - inputs:
        enableAutopilot: true
        clusterAutoscaling: {autoProvisioningDefaults: {oauthScopes: ["https://www.googleapis.com/auth/cloud-platform"]}}
    - inputs: {initialNodeCount: 1, nodeConfig: {oauthScopes: ["https://www.googleapis.com/auth/cloud-platform"]}}
