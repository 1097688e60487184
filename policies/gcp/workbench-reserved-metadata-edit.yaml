title: A value for a metadata key that Workbench manages is never applied
effect: missed-diff
types: [gcp:workbench/instance:Instance]
versions: ">=8.25"
compare: gceSetup.metadata.*
when: >-
  key in ['container', 'custom-container-image', 'framework', 'google-logging-enabled', 'proxy-mode',
  'proxy-user-mail', 'report-system-health', 'service-account-mode', 'shutdown-script'] && self != output
symptom: the instance does not have this value, and no update will set it.
cause: The provider discards every change to the keys that Workbench sets itself.
cure: >-
  Remove the key, and use the input that Workbench has for it, such as `instanceOwners` or `gceSetup.containerImage`. A
  change to `instanceOwners` replaces a deployed instance.
risks: [replaces-resource, loses-data]
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/workbench/resource_workbench_instance.go#L144]
examples:
  bad:
    - at: gceSetup.metadata["proxy-mode"]
      inputs: {gceSetup: {metadata: {proxy-mode: mail}}}
      outputs: {gceSetup: {metadata: {proxy-mode: service_account}}}
  good:
    - {inputs: {gceSetup: {metadata: {idle-timeout-seconds: "3600"}}}, outputs: {}}
