title: An AKS maintenance window with a day that its frequency does not use is updated on every run
effect: phantom-update
types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
versions: ">=5.45"
when: >-
  isSet(self) && (key == 'dayOfWeek' && inputs[path[0]].frequency in ['Daily', 'AbsoluteMonthly']
  || key == 'weekIndex' && inputs[path[0]].frequency != 'RelativeMonthly'
  || key == 'dayOfMonth' && inputs[path[0]].frequency != 'AbsoluteMonthly')
cause: The provider sends only the fields that belong to the window's `frequency`, and reads the others back as empty.
cure: Leave out `{property}`, or choose a `frequency` that uses it.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go#L4425-L4465"]
table:
  - each: maintenanceWindowAutoUpgrade.*
  - each: maintenanceWindowNodeOs.*
examples:
  bad:
    - {at: maintenanceWindowAutoUpgrade.weekIndex, inputs: {maintenanceWindowAutoUpgrade: {frequency: Weekly, dayOfWeek: Sunday, weekIndex: First}}}
    - {at: maintenanceWindowNodeOs.dayOfWeek, inputs: {maintenanceWindowNodeOs: {frequency: Daily, dayOfWeek: Sunday}}}
  good:
    - inputs: {maintenanceWindowAutoUpgrade: {frequency: RelativeMonthly, dayOfWeek: Sunday, weekIndex: First, dayOfMonth: 0}}
    - inputs: {maintenanceWindowNodeOs: {frequency: AbsoluteMonthly, dayOfMonth: 3}}
