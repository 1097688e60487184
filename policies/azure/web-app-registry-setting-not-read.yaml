title: A web app's registry settings in `appSettings` are added again on every run
effect: phantom-update
types:
  - azure:appservice/linuxWebApp:LinuxWebApp
  - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
  - azure:appservice/windowsWebApp:WindowsWebApp
  - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
# From version 6 on, these types refuse the settings.
versions: ">=5.45, <6"
each: appSettings.*
when: >-
  key in ['DOCKER_REGISTRY_SERVER_URL', 'DOCKER_REGISTRY_SERVER_USERNAME', 'DOCKER_REGISTRY_SERVER_PASSWORD']
  && has(inputs.siteConfig.applicationStack.dockerImageName)
cause: Beside `dockerImageName`, the provider takes the registry from the application stack, and drops these settings from `appSettings` when it reads.
cure: Move the value to `dockerRegistryUrl`, `dockerRegistryUsername` or `dockerRegistryPassword` in `siteConfig.applicationStack`. With `dockerRegistryUrl` set, `dockerImageName` must not start with the registry's host.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/22379, https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.116.0/internal/services/appservice/linux_web_app_resource.go]
examples:
  bad:
    - at: appSettings.DOCKER_REGISTRY_SERVER_URL
      inputs: {appSettings: {DOCKER_REGISTRY_SERVER_URL: "https://example.azurecr.io"}, siteConfig: {applicationStack: {dockerImageName: "app:1.2.0"}}}
  good:
    - inputs: {appSettings: {DOCKER_ENABLE_CI: "true"}, siteConfig: {applicationStack: {dockerImageName: "app:1.2.0", dockerRegistryUrl: "https://example.azurecr.io"}}}
    - inputs: {appSettings: {DOCKER_REGISTRY_SERVER_URL: "https://example.azurecr.io"}, siteConfig: {applicationStack: {dockerImage: app, dockerImageTag: 1.2.0}}}
