title: A container's variable with both a value and a secret is updated on every run
effect: phantom-update
types: [azure:containerapp/app:App, azure:containerapp/job:Job]
versions: ">=5.35"
each: template.*[*].envs[*]
when: self.secretName != '' && self.value != ''
property: value
cause: The provider does not send `value` beside `secretName`, and reads it back as empty.
cure: Leave out `value`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go#L1930-L1950", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_app_job.go#L445-L465"]
examples:
  bad: [{at: "template.containers[0].envs[0].value", inputs: {template: {containers: [{envs: [{name: KEY, secretName: key, value: unused}]}]}}}]
  good: [{inputs: {template: {containers: [{envs: [{name: KEY, secretName: key, value: ""}, {name: MODE, value: live}]}]}}}]
