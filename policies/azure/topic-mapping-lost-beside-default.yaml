title: An Event Grid topic that maps a field and gives it a default is replaced on every run
effect: phantom-replace
types: [azure:eventgrid/topic:Topic]
versions: ">=5, <5.26"
each: inputMappingFields.*
when: key in ['subject', 'eventType', 'dataVersion'] && self != '' && inputs.inputMappingDefaultValues[key] != ''
cause: This version sends only the default, so it reads back no mapping, and adding one forces a replacement.
cure: Upgrade the provider. A deployed topic is then replaced once more, and loses its subscriptions and keys.
fix: {upgrade: 5.26.0}
risks: [replaces-resource]
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/19494]
examples:
  bad: [{at: inputMappingFields.subject, inputs: {inputMappingFields: {subject: title}, inputMappingDefaultValues: {subject: none}}}]
  good: [{inputs: {inputMappingFields: {subject: title}, inputMappingDefaultValues: {dataVersion: "1.0"}}}]
