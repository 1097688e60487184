title: An AKS `workloadAutoscalerProfile` that turns nothing on is added again on every run
effect: phantom-update
types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
versions: ">=5.37"
cause: The provider does not send switches that were never on, and leaves the empty profile out of the state.
cure: Leave out `workloadAutoscalerProfile`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go#L3521-L3541", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go#L3613-L3617"]
# A cluster that once had an autoscaler keeps the profile, so a deployed one is judged by its outputs.
table:
  - each: workloadAutoscalerProfile
    when: "!resource.?exists.orValue(false) && !hasUnknown(self) && self.all(name, self[name] == false)"
    cure: Leave out `workloadAutoscalerProfile`, unless the cluster is deployed and its outputs hold the profile.
    fix: {remove: true}
  - compare: workloadAutoscalerProfile
    when: output == null && !hasUnknown(self) && self.all(name, self[name] == false)
examples:
  bad:
    - {at: workloadAutoscalerProfile, inputs: {workloadAutoscalerProfile: {kedaEnabled: false, verticalPodAutoscalerEnabled: false}}}
    - {at: workloadAutoscalerProfile, inputs: {workloadAutoscalerProfile: {kedaEnabled: false}}, outputs: {workloadAutoscalerProfile: null}}
  good:
    - inputs: {workloadAutoscalerProfile: {kedaEnabled: true, verticalPodAutoscalerEnabled: false}}
    - {note: KEDA was on once., inputs: {workloadAutoscalerProfile: {kedaEnabled: false}}, outputs: {fqdn: example.com}}
