title: A setting that the provider fails to read back is updated on every run
effect: phantom-update
when: "!empty(self)"
table:
  - types: [gcp:cloudbuild/trigger:Trigger]
    versions: "<9.11"
    each: pubsubConfig.serviceAccountEmail
    cure: Upgrade the provider to 9.11.0 or later.
    fix: {upgrade: 9.11.0}
  - types: [gcp:container/cluster:Cluster]
    versions: "<9.12"
    each: clusterAutoscaling.resourceLimits
    when: size(self) > 0 && inputs.clusterAutoscaling.enabled == false
    cure: Upgrade the provider to 9.12.0 or later.
    fix: {upgrade: 9.12.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
cause: This provider version leaves the value out of the state, and so plans to set it again.
cure: Upgrade the provider.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/20051
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
examples:
  bad:
    - at: pubsubConfig.serviceAccountEmail
      type: gcp:cloudbuild/trigger:Trigger
      version: 9.10.0
      inputs: &trigger {pubsubConfig: {topic: builds, serviceAccountEmail: push@shop.iam.gserviceaccount.com}}
    - at: clusterAutoscaling.resourceLimits
      type: gcp:container/cluster:Cluster
      version: 9.11.0
      inputs: {clusterAutoscaling: {enabled: false, resourceLimits: [{resourceType: cpu, maximum: 64}]}}
  good:
    - {type: gcp:cloudbuild/trigger:Trigger, version: 9.11.0, inputs: *trigger}
    - type: gcp:container/cluster:Cluster
      version: 9.11.0
      inputs: {clusterAutoscaling: {enabled: true, resourceLimits: [{resourceType: cpu, maximum: 64}]}}
