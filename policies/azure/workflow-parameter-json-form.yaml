title: A logic app parameter whose JSON is not compact and sorted is updated on every run
effect: phantom-update
types: [azure:logicapps/workflow:Workflow]
versions: ">=4.20"
# Go writes these characters as escapes.
canonical: "self.matches('[<>&\\\\\\\\]') ? self : toJson(json(self))"
cause: The provider writes the JSON back without spaces and with its keys sorted, and compares the text.
cure: Write the JSON without spaces or line breaks, and with the keys of each object in alphabetical order.
fix: {safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/logic/logic_app_workflow_resource.go#L914-L927", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/logic/logic_app_workflow_resource.go#L734-L762"]
table:
  - each: workflowParameters.*
  - each: parameters.*
    when: json(inputs.workflowParameters[key]).type in ['Object', 'Array']
examples:
  bad:
    - {at: workflowParameters.region, inputs: {workflowParameters: {region: '{"type":"String","defaultValue":"west"}'}}}
    - {at: parameters.zones, inputs: {workflowParameters: {zones: '{"type":"Array"}'}, parameters: {zones: "[1, 2]"}}}
  good:
    - inputs: {workflowParameters: {region: '{"defaultValue":"west","type":"String"}'}}
    - inputs: {workflowParameters: {text: '{"type":"String"}'}, parameters: {text: "[1, 2]"}}
    - inputs: {workflowParameters: {text: '{"defaultValue":"a\u0026b","type":"String"}'}}
