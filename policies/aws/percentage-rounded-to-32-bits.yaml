title: A percentage such as 33.3 is stored with rounding, and is updated on every run
effect: phantom-update
versions: ">=7"
# Of the numbers with up to four decimal places, a 32-bit float holds only multiples of 1/16.
when: string(self).matches('^[0-9]+\\.[0-9]{1,4}$') && double(int(self * 16.0)) != self * 16.0
table:
  - {types: [aws:globalaccelerator/endpointGroup:EndpointGroup], each: trafficDialPercentage}
  - {types: [aws:appconfig/deploymentStrategy:DeploymentStrategy], each: growthFactor, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appconfig/func.resourceDeploymentStrategyCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appconfig/func.resourceDeploymentStrategyRead.goindex]}
cause: The value passes through a 32-bit float, so 33.3 is stored as 33.29999923706055.
cure: Round it to a whole number or a multiple of 0.25, which a 32-bit float holds exactly.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/globalaccelerator/func.resourceEndpointGroupCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/globalaccelerator/func.resourceEndpointGroupRead.goindex]
examples:
  bad:
    - {at: trafficDialPercentage, type: aws:globalaccelerator/endpointGroup:EndpointGroup, inputs: {trafficDialPercentage: 33.3}}
    - {at: growthFactor, type: aws:appconfig/deploymentStrategy:DeploymentStrategy, inputs: {growthFactor: 16.67}}
  good:
    - {type: aws:globalaccelerator/endpointGroup:EndpointGroup, inputs: {trafficDialPercentage: 33.25}}
    - {type: aws:appconfig/deploymentStrategy:DeploymentStrategy, inputs: {growthFactor: 10}}
