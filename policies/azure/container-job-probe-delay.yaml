title: A container job's startup or readiness delay is never applied, and is planned on every run
effect: phantom-update
types: [azure:containerapp/job:Job]
versions: ">=6.7, <6.34"
when: self > 0
cause: This version neither sends nor reads `initialDelay` for these probes.
cure: Upgrade the provider.
fix: {upgrade: 6.34.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/31796]
table:
  - each: template.containers[*].startupProbes[*].initialDelay
  - each: template.containers[*].readinessProbes[*].initialDelay
examples:
  bad:
    - {at: "template.containers[0].startupProbes[0].initialDelay", inputs: {template: {containers: [{startupProbes: [{initialDelay: 5}]}]}}}
    - {at: "template.containers[0].readinessProbes[0].initialDelay", inputs: {template: {containers: [{readinessProbes: [{initialDelay: 5}]}]}}}
  good: [{inputs: {template: {containers: [{startupProbes: [{initialDelay: 0}], livenessProbes: [{initialDelay: 5}]}]}}}]
