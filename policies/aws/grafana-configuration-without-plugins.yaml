title: A workspace whose `configuration` has no `plugins` section is updated on every run
effect: phantom-update
types: [aws:grafana/workspace:Workspace]
# A workspace that exists and names no version may still run Grafana 8.4, so there the state decides.
table:
  - each: configuration
    when: >-
      has(json(self).unifiedAlerting) && !has(json(self).plugins)
      && (has(inputs.grafanaVersion) ? inputs.grafanaVersion != '8.4' : !resource.?exists.orValue(false))
  - compare: configuration
    when: "!has(json(self).plugins) && has(json(output).plugins)"
cause: From Grafana 9 on, AWS adds the `plugins` section, and the provider compares the two documents key by key.
cure: 'Add `"plugins": {"pluginAdminEnabled": false}`, or the value in the outputs if the workspace exists.'
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/34417
  - https://github.com/terraform-aws-modules/terraform-aws-managed-service-grafana/pull/28
examples:
  bad:
    - {at: configuration, inputs: {grafanaVersion: "10.4", configuration: {$json: {unifiedAlerting: {enabled: true}}}}}
    - at: configuration
      inputs: &unversioned {configuration: {$json: {unifiedAlerting: {enabled: true}}}}
      outputs: {configuration: {$json: {unifiedAlerting: {enabled: true}, plugins: {pluginAdminEnabled: false}}}}
  good:
    - {inputs: *unversioned, outputs: {grafanaVersion: "8.4"}}
    - {inputs: {grafanaVersion: "10.4", configuration: {$json: {unifiedAlerting: {enabled: true}, plugins: {pluginAdminEnabled: false}}}}}
