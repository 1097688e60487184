title: An app whose `authSettings` leave out the action for unauthenticated clients is updated on every run
effect: phantom-update
types: [azure:appservice/functionApp:FunctionApp]
versions: ">=4, <7"
compare: authSettings
when: "!has(self.unauthenticatedClientAction) && !empty(output.unauthenticatedClientAction)"
property: unauthenticatedClientAction
cause: Azure holds an action, and the provider plans to clear it. Each update restarts the app.
cure: Set `{property}` to the value that Azure holds.
fix: {set: output.unauthenticatedClientAction}
proof: reported
sources: [https://github.com/pulumi/pulumi-azure/issues/965]
examples:
  bad:
    - at: authSettings.unauthenticatedClientAction
      inputs: {authSettings: {enabled: true}}
      outputs: &stored {authSettings: {enabled: true, unauthenticatedClientAction: RedirectToLoginPage}}
  good:
    - inputs: *stored
      outputs: *stored
    - inputs: {authSettings: {enabled: false}}
      outputs: {authSettings: {enabled: false, unauthenticatedClientAction: ""}}
