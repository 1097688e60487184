title: A host pool whose RDP properties do not end in a semicolon is updated on every run
effect: phantom-update
types: [azure:desktopvirtualization/hostPool:HostPool]
versions: ">=5"
each: customRdpProperties
when: self.matches(':[isb]:[^;]*$')
canonical: self + ';'
cause: Azure ends the list of RDP properties with a semicolon, and the provider compares the text as it is.
cure: End `{property}` with a semicolon.
fix: {safe: true}
proof: reported
sources: [https://github.com/Azure/terraform-azurerm-avm-res-desktopvirtualization-hostpool/issues/117, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go#L102-L105"]
examples:
  bad: [{at: customRdpProperties, inputs: {customRdpProperties: "audiocapturemode:i:1;audiomode:i:0"}}]
  good:
    - inputs: {customRdpProperties: "audiocapturemode:i:1;audiomode:i:0;"}
    - inputs: {customRdpProperties: ""}
