title: An edit to the locator in a browser step's `element` is never applied
effect: missed-diff
types: [datadog:index/syntheticsTest:SyntheticsTest]
versions: ">=4.20"
compare: browserSteps[*]
# Datadog rewrites the other parts of `element` itself, so only the user's own locator shows an edit.
when: >-
  !self.?forceElementUpdate.orValue(false) && empty(self.?localKey) && empty(self.params.?elementUserLocator)
  && self.name == output.name
  && json(self.params.element).userLocator['values'].map(v, v.value) != json(output.params.element).userLocator['values'].map(v, v.value)
property: params.element
symptom: the step keeps a locator other than the one in the program, even after an update.
cause: Once a step has an `element`, the provider hides every change to it, because Datadog updates parts of it.
cure: >-
  Put the locator and its `failTestOnCannotLocate` in `params.elementUserLocator` too, where edits are applied. That
  holds one locator, and overwrites any that a user set in Datadog.
proof: reported
sources:
  - https://github.com/DataDog/terraform-provider-datadog/issues/2598
  - https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_synthetics_test_.go#L1516
examples:
  bad:
    - at: browserSteps[0].params.element
      inputs:
        browserSteps: [{name: Pay, type: click, params: {element: {$json: {userLocator: {values: [{type: css, value: "#pay"}]}}}}}]
      outputs:
        browserSteps: [{name: Pay, type: click, params: {element: {$json: {userLocator: {values: [{type: css, value: "#buy"}]}}}}}]
  good:
    - inputs:
        browserSteps: [{name: Pay, type: click, params: {element: {$json: {userLocator: {values: [{type: css, value: "#pay"}]}}}}}]
      outputs: {monitorId: 7}
