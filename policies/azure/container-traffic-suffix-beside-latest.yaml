title: A container app's traffic weight with both a suffix and `latestRevision` is updated on every run
effect: phantom-update
types: [azure:containerapp/app:App]
versions: ">=6.3"
each: ingress.trafficWeights[*]
when: self.latestRevision && self.revisionSuffix != ''
property: revisionSuffix
cause: The provider does not send the suffix for the latest revision, and reads it back as empty.
cure: Leave out `revisionSuffix` on this weight.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go#L753-L797"]
examples:
  bad: [{at: "ingress.trafficWeights[0].revisionSuffix", inputs: {ingress: {trafficWeights: [{latestRevision: true, revisionSuffix: v1, percentage: 100}]}}}]
  good: [{inputs: {ingress: {trafficWeights: [{latestRevision: true, percentage: 80}, {latestRevision: false, revisionSuffix: v1, percentage: 20}]}}}]
