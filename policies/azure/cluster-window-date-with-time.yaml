title: An AKS maintenance window whose date is not midnight UTC is updated on every run
effect: phantom-update
types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
versions: ">=5.45"
when: self.matches('^[0-9-]{10}T[0-9:]{8}([.][0-9]+)?(Z|[+-][0-9:]{5})$')
canonical: self.sub('T.*$', 'T00:00:00Z')
cause: The provider sends only the day, and reads it back with `T00:00:00Z` after it.
cure: End the date in `T00:00:00Z`. It is `startTime` and `utcOffset` that set the time of day.
fix: {safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go#L4593-L4603", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go#L4697-L4718"]
table:
  - each: maintenanceWindowAutoUpgrade.startDate
  # This one is compared as a time, so any spelling of midnight UTC will do.
  - each: maintenanceWindowNodeOs.startDate
    when: self.matches('^[0-9-]{10}T[0-9:]{8}') && !self.matches('T00:00:00([.]0+)?(Z|[+-]00:00)$')
  - {each: "maintenanceWindowAutoUpgrade.notAlloweds[*].*", versions: ">=5.88", effect: refresh-drift, when: &late "self.matches('^[0-9-]{10}T[0-9:]{8}') && !self.contains('T00:00:00')"}
  - {each: "maintenanceWindowNodeOs.notAlloweds[*].*", versions: ">=5.88", effect: refresh-drift, when: *late}
  - each: "*.notAlloweds[*].*"
    versions: ">=5.45, <5.88"
    when: "path[0] != 'maintenanceWindow' && self.matches('^[0-9-]{10}T[0-9:]{8}') && !self.contains('T00:00:00')"
    examples:
      bad:
        - at: maintenanceWindowNodeOs.notAlloweds[0].start
          inputs: {maintenanceWindowNodeOs: {notAlloweds: [{start: "2030-12-20T08:00:00Z", end: "2030-12-31T00:00:00Z"}]}}
      good: [{inputs: {maintenanceWindow: {notAlloweds: [{start: "2030-12-20T08:00:00Z", end: "2030-12-31T23:59:59Z"}]}}}]
examples:
  bad:
    - {at: maintenanceWindowAutoUpgrade.startDate, inputs: {maintenanceWindowAutoUpgrade: {startDate: "2030-01-31T02:00:00Z"}}}
    - {at: maintenanceWindowAutoUpgrade.startDate, inputs: {maintenanceWindowAutoUpgrade: {startDate: "2030-01-31T00:00:00.000Z"}}}
    - {at: maintenanceWindowNodeOs.startDate, inputs: {maintenanceWindowNodeOs: {startDate: "2030-01-31T00:00:00+01:00"}}}
    - at: maintenanceWindowAutoUpgrade.notAlloweds[0].end
      inputs: {maintenanceWindowAutoUpgrade: {notAlloweds: [{start: "2030-12-20T00:00:00Z", end: "2030-12-31T23:59:59Z"}]}}
    - at: maintenanceWindowNodeOs.notAlloweds[0].start
      inputs: {maintenanceWindowNodeOs: {notAlloweds: [{start: "2030-12-20T08:00:00Z", end: "2030-12-31T00:00:00Z"}]}}
  good:
    - inputs: {maintenanceWindowAutoUpgrade: {startDate: "2030-01-31T00:00:00Z", startTime: "02:00"}}
    - inputs: {maintenanceWindowNodeOs: {startDate: "2030-01-31T00:00:00.000Z"}}
    - note: The default window keeps the time.
      inputs: {maintenanceWindow: {notAlloweds: [{start: "2030-12-20T08:00:00Z", end: "2030-12-31T23:59:59Z"}]}}
