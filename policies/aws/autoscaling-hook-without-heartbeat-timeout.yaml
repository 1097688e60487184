title: A lifecycle hook without `heartbeatTimeout` is updated on every run
family: filled-in
types: [aws:autoscaling/lifecycleHook:LifecycleHook]
path: heartbeatTimeout
value: 3600
always: true
cause: Auto Scaling gives the hook a timeout of one hour, and the provider plans to clear it.
cure: Set `heartbeatTimeout` to 3600, which is the default. On a deployed hook, use the value that its outputs show.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourceLifecycleHookRead.goindex
  - https://github.com/awsdocs/aws-cloudformation-user-guide/blob/7559a42b6123695e34877b42be70a72ccf4cb0ec/doc_source/aws-resource-autoscaling-lifecyclehook.md
