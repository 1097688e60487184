title: A Windows web app whose runtime is not its `currentStack` is updated on every run
effect: phantom-update
types: [azure:appservice/windowsWebApp:WindowsWebApp, azure:appservice/windowsWebAppSlot:WindowsWebAppSlot]
versions: ">=5.45"
each: siteConfig.applicationStack.*
# A deployed app that names no stack may have been given one in the portal.
when: >-
  key == row.name && isSet(self) && (has(inputs.siteConfig.applicationStack.currentStack)
  ? inputs.siteConfig.applicationStack.currentStack != row.stack : !resource.?exists.orValue(false))
cause: The provider reads this setting back only when `currentStack` names its runtime, and does not set `currentStack` by itself.
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/windows_web_app_schema.go#L873-L901"]
table:
  - values: {name: dotnetCoreVersion, stack: dotnetcore}
    cure: >-
      Set `currentStack` to `dotnetcore` if the app runs on it. Otherwise leave out `dotnetCoreVersion`, and give the
      version of the runtime that the app does use, since `applicationStack` needs at least one runtime.
  - values: {name: python, stack: python}
    cure: >-
      Set `currentStack` to `python` if the app runs on it. Otherwise leave out `python`, which is not sent, and give the
      version of the runtime that the app does use, since `applicationStack` needs at least one runtime.
examples:
  bad:
    - at: siteConfig.applicationStack.dotnetCoreVersion
      inputs: {siteConfig: {applicationStack: {dotnetCoreVersion: v4.0, currentStack: dotnet}}}
    - {at: siteConfig.applicationStack.python, inputs: {siteConfig: {applicationStack: {python: true}}}}
  good:
    - inputs: {siteConfig: {applicationStack: {dotnetCoreVersion: v4.0, currentStack: dotnetcore, python: false}}}
    - inputs: {siteConfig: {applicationStack: {python: true, currentStack: python}}}
