title: A Firewall Manager policy for WAFv2 is updated on every run
effect: phantom-update
types: [aws:fms/policy:Policy]
versions: ">=5, <=6.0.2"
each: securityServicePolicyData
when: >-
  self.type == 'WAFV2'
  && ['customRequestHandling', 'customResponse', 'sampledRequestsEnabledForDefaultActions'].exists(k, !(k in json(self.managedServiceData)))
property: managedServiceData
cause: AWS adds each key that the JSON lacks with the value null, and these versions count that as a difference.
cure: Upgrade the provider to 6.1.0 or later.
fix: {upgrade: 6.1.0}
proof: reported
sources:
  - https://github.com/cloudposse/terraform-aws-firewall-manager/pull/36
  - https://github.com/hashicorp/terraform-provider-aws/issues/21894
examples:
  bad:
    - at: securityServicePolicyData.managedServiceData
      version: 5.42.0
      inputs: &policy {securityServicePolicyData: {type: WAFV2, managedServiceData: {$json: {type: WAFV2, defaultAction: {type: ALLOW}}}}}
  good:
    - {version: 6.1.0, inputs: *policy}
