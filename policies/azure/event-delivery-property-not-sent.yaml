title: An Event Grid delivery property that does not apply is added again on every run
effect: phantom-update
types: [azure:eventgrid/eventSubscription:EventSubscription, azure:eventgrid/systemTopicEventSubscription:SystemTopicEventSubscription]
versions: ">=5.48"
cure: Leave out `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventgrid/event_subscription_funcs.go#L225-L322"]
table:
  - each: deliveryProperties
    when: "!empty(self) && has(inputs.storageQueueEndpoint)"
    cause: A storage queue takes no delivery properties, so the provider neither sends nor reads them.
  - each: deliveryProperties[*].*
    when: >-
      isSet(self) && !has(inputs.storageQueueEndpoint)
      && key in (inputs.deliveryProperties[path[1]].type == 'Static' ? ['sourceField'] : ['value', 'secret'])
    cause: The provider sends `value` and `secret` only for a static property, and `sourceField` only for a dynamic one.
examples:
  bad:
    - at: deliveryProperties
      inputs: {storageQueueEndpoint: {queueName: events}, deliveryProperties: [{headerName: team, type: Static, value: shop}]}
    - {at: "deliveryProperties[0].secret", inputs: {deliveryProperties: [{headerName: id, type: Dynamic, sourceField: data.id, secret: true}]}}
  good:
    - inputs: {deliveryProperties: [{headerName: id, type: Dynamic, sourceField: data.id, secret: false}, {headerName: team, type: Static, value: shop}]}
