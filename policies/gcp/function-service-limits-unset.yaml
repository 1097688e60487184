title: A function whose `serviceConfig` leaves out its memory, timeout or instance limit is updated on every run
family: filled-in
types: [gcp:cloudfunctionsv2/function:Function]
versions: <6.60
always: true
table:
  - path: serviceConfig.availableMemory
    value: 256M
    given: {serviceConfig: {timeoutSeconds: 60, maxInstanceCount: 100}}
  - path: serviceConfig.timeoutSeconds
    value: 60
    given: {serviceConfig: {availableMemory: 256M, maxInstanceCount: 100}}
  - path: serviceConfig.maxInstanceCount
    value: 100
    given: {serviceConfig: {availableMemory: 256M, timeoutSeconds: 60}}
cause: The API fills in a default, and this provider version plans to remove it.
cure: Upgrade the provider to 6.60.0 or later.
fix: {upgrade: 6.60.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f9a7357a765713c4f98326af92ed326138de19ef]
