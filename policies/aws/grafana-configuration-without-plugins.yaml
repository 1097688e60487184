title: A workspace whose `configuration` has no `plugins` section is updated on every run
effect: phantom-update
types: [aws:grafana/workspace:Workspace]
each: configuration
when: has(json(self).unifiedAlerting) && !has(json(self).plugins) && inputs.?grafanaVersion.orValue('') != '8.4'
cause: From Grafana 9 on, AWS adds the `plugins` section, and the provider compares the two documents key by key.
cure: 'Add `"plugins": {"pluginAdminEnabled": false}`, or the value in the outputs if the workspace exists.'
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/34417
  - https://github.com/terraform-aws-modules/terraform-aws-managed-service-grafana/pull/28
examples:
  bad:
    - {at: configuration, inputs: {grafanaVersion: "10.4", configuration: {$json: {unifiedAlerting: {enabled: true}}}}}
  good:
    - {inputs: {grafanaVersion: "10.4", configuration: {$json: {unifiedAlerting: {enabled: true}, plugins: {pluginAdminEnabled: false}}}}}
