title: An endpoint group with a `healthCheckPath` and a TCP health check is updated on every run
effect: phantom-update
types: [aws:globalaccelerator/endpointGroup:EndpointGroup]
when: self.?healthCheckProtocol.orValue('TCP') == 'TCP' && self.?healthCheckPath.orValue('') != ''
property: healthCheckPath
cause: Global Accelerator keeps no path for a TCP health check, and TCP is the default protocol.
cure: Remove `healthCheckPath`, which a TCP health check does not use.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/10712
  - https://github.com/hashicorp/terraform-provider-aws/pull/12271
  - https://github.com/hashicorp/terraform-provider-aws/commit/8a060a451144f777bc0ee89eb73d173064a023d1
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/globalaccelerator/func.resourceEndpointGroupRead.goindex
examples:
  bad:
    - {at: healthCheckPath, inputs: {listenerArn: "${unknown}", healthCheckProtocol: TCP, healthCheckPath: /health}}
  good:
    - inputs: {listenerArn: "${unknown}", healthCheckProtocol: HTTP, healthCheckPath: /health}
    - inputs: {listenerArn: "${unknown}", healthCheckProtocol: TCP}
