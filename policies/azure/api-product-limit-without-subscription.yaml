title: An API product that limits subscriptions but requires none is updated on every run
effect: phantom-update
types: [azure:apimanagement/product:Product]
versions: ">=5"
each: subscriptionsLimit
when: self > 0 && inputs.subscriptionRequired == false
cause: The provider sends the limit only when `subscriptionRequired` is true, so it reads back none.
cure: Leave out `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/apimanagement/api_management_product_resource.go#L133-L147"]
examples:
  bad: [{at: subscriptionsLimit, inputs: {subscriptionRequired: false, subscriptionsLimit: 1}}]
  good:
    - inputs: {subscriptionRequired: true, subscriptionsLimit: 1}
    - inputs: {subscriptionRequired: false, subscriptionsLimit: 0}
