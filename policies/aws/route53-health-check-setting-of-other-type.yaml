title: A health check has a setting that belongs to another type of check
effect: phantom-update
types: [aws:route53/healthCheck:HealthCheck]
table:
  - {each: measureLatency, effect: phantom-replace, when: "self && inputs.type.upperAscii() in ['CALCULATED', 'CLOUDWATCH_METRIC']"}
  - {each: childHealthThreshold, when: "self > 0 && inputs.type.upperAscii() != 'CALCULATED'"}
  - {each: insufficientDataHealthStatus, when: "self != '' && inputs.type.upperAscii() != 'CLOUDWATCH_METRIC'"}
cause: The provider leaves this setting out when it creates a check of this type, so it is not read back.
cure: Remove `{property}`.
fix: {remove: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/route53/func.resourceHealthCheckCreate.goindex]
examples:
  bad:
    - {at: measureLatency, inputs: {type: CLOUDWATCH_METRIC, measureLatency: true}}
    - {at: childHealthThreshold, inputs: {type: HTTP, port: 80, requestInterval: 30, childHealthThreshold: 1}}
    - {at: insufficientDataHealthStatus, inputs: {type: CALCULATED, insufficientDataHealthStatus: Healthy}}
  good:
    - inputs: {type: HTTP, port: 80, requestInterval: 30, measureLatency: true}
    - inputs: {type: CALCULATED, childHealthThreshold: 1, measureLatency: false}
    - inputs: {type: CLOUDWATCH_METRIC, insufficientDataHealthStatus: Healthy}
