title: A variant weight such as 0.8 replaces its endpoint configuration on every run
effect: phantom-replace
types: [aws:sagemaker/endpointConfiguration:EndpointConfiguration]
versions: ">=6.83"
each: "*[*].initialVariantWeight"
# Of the numbers with up to six decimal places, a 32-bit float holds only multiples of 1/64.
when: >-
  string(self).matches('^[0-9]+\\.[0-9]{1,6}$') && double(int(self * 64.0)) != self * 64.0
  && !empty(inputs[path[0]][path[1]].?modelName)
cause: The provider reads the weight as a 32-bit float, so 0.8 is stored as 0.800000011920929.
cure: Scale all the weights to whole numbers, such as 8 and 2. Only their ratio counts. This replaces the configuration one last time.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/43643
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sagemaker/func.flattenProductionVariants.goindex
examples:
  bad:
    - {at: "productionVariants[0].initialVariantWeight", inputs: {productionVariants: [{modelName: a, initialVariantWeight: 0.8}]}}
  good:
    - inputs: {productionVariants: [{modelName: a, initialVariantWeight: 0.75}, {modelName: b, initialVariantWeight: 8}]}
