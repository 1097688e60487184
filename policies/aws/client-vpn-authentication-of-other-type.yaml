title: A Client VPN authentication option has a setting that belongs to another type
effect: refresh-drift
severity: high
symptom: this endpoint will be replaced after every refresh.
types: [aws:ec2clientvpn/endpoint:Endpoint]
versions: ">=6.51"
each: authenticationOptions[*]
when: "self.type != row.type && self[row.setting] != ''"
table:
  - {property: rootCertificateChainArn, values: {setting: rootCertificateChainArn, type: certificate-authentication}}
  - {property: activeDirectoryId, values: {setting: activeDirectoryId, type: directory-service-authentication}}
  - {property: samlProviderArn, values: {setting: samlProviderArn, type: federated-authentication}}
cause: The provider sends only the settings of the option's `type`, so this one is not in force and is not read back.
cure: Remove `{property}`. On a deployed endpoint, refresh first, since otherwise this edit replaces it.
fix: false
risks: [replaces-resource]
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandClientVPNAuthenticationRequest.goindex]
examples:
  bad:
    - {at: "authenticationOptions[0].rootCertificateChainArn", inputs: {authenticationOptions: [{type: federated-authentication, samlProviderArn: saml, rootCertificateChainArn: root}]}}
    - {at: "authenticationOptions[0].activeDirectoryId", inputs: {authenticationOptions: [{type: certificate-authentication, rootCertificateChainArn: root, activeDirectoryId: d-0123456789}]}}
    - {at: "authenticationOptions[0].samlProviderArn", inputs: {authenticationOptions: [{type: certificate-authentication, rootCertificateChainArn: root, samlProviderArn: saml}]}}
  good:
    - inputs: {authenticationOptions: [{type: federated-authentication, samlProviderArn: saml}, {type: certificate-authentication, rootCertificateChainArn: root}]}
