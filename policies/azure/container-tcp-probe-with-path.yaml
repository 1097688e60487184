title: A container's TCP probe with a path or headers is updated on every run
effect: phantom-update
types: [azure:containerapp/app:App, azure:containerapp/job:Job]
versions: ">=5.35"
each: template.containers[*].*[*].*
when: >-
  key in ['path', 'headers'] && isSet(self)
  && inputs.template.containers[path[2]][path[3]][path[4]].transport.upperAscii() == 'TCP'
cause: A TCP probe has only a host and a port, so the provider does not send this, and reads it back as empty.
cure: Leave out `{property}`, or use the `HTTP` transport if the probe should make a request.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go#L2459-L2498", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_app_job.go#L633-L672"]
examples:
  bad:
    - at: template.containers[0].livenessProbes[0].path
      inputs: {template: {containers: [{livenessProbes: [{transport: TCP, port: 80, path: /health}]}]}}
  good:
    - inputs: {template: {containers: [{livenessProbes: [{transport: HTTP, port: 80, path: /health}], startupProbes: [{transport: TCP, port: 80}]}]}}
    - inputs: {template: {containers: [{volumeMounts: [{name: data, path: /data}]}]}}
