title: An edit is planned as an update, which does not send it
effect: missed-diff
severity: medium
when: "!empty(output) && self.lowerAscii() != output.lowerAscii()"
table:
  - {types: [aws:ssm/document:Document], compare: documentType}
  - {types: [aws:glue/schema:Schema], compare: dataFormat, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.resourceSchemaUpdate.goindex]}
  - {types: [aws:mq/broker:Broker], compare: storageType, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mq/func.resourceBrokerUpdate.goindex]}
  - {types: [aws:redshift/cluster:Cluster], compare: databaseName, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/redshift/func.resourceClusterUpdate.goindex]}
  - {types: [aws:elasticbeanstalk/environment:Environment], compare: application, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.resourceEnvironmentUpdate.goindex]}
  - types: [aws:acmpca/certificateAuthority:CertificateAuthority]
    compare: usageMode
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/acmpca/func.resourceCertificateAuthorityUpdate.goindex]
    examples:
      bad: [{at: usageMode, inputs: {usageMode: SHORT_LIVED_CERTIFICATE}, outputs: {usageMode: GENERAL_PURPOSE}}]
  - types: [aws:fsx/openZfsVolume:OpenZfsVolume]
    compare: parentVolumeId
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/fsx/func.resourceOpenZFSVolumeUpdate.goindex]
    examples:
      bad: [{at: parentVolumeId, inputs: {parentVolumeId: fsvol-02}, outputs: {parentVolumeId: fsvol-01}}]
  - types: [aws:iot/authorizer:Authorizer]
    compare: signingDisabled
    when: output != null && self != output
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iot/func.resourceAuthorizerUpdate.goindex]
    examples:
      bad: [{at: signingDisabled, inputs: {signingDisabled: true}, outputs: {signingDisabled: false}}]
  - types: [aws:redshiftserverless/usageLimit:UsageLimit]
    compare: usageType
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/redshiftserverless/func.resourceUsageLimitUpdate.goindex]
    examples:
      bad: [{at: usageType, inputs: {usageType: cross-region-datasharing}, outputs: {usageType: serverless-compute}}]
  - types: [aws:sagemaker/dataQualityJobDefinition:DataQualityJobDefinition]
    compare: roleArn
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sagemaker/func.resourceDataQualityJobDefinitionUpdate.goindex]
    examples:
      bad: [{at: roleArn, inputs: {roleArn: "arn:aws:iam::123456789012:role/new"}, outputs: {roleArn: "arn:aws:iam::123456789012:role/old"}}]
  - types: [aws:sagemaker/space:Space]
    compare: spaceSharingSettings.sharingType
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sagemaker/func.resourceSpaceUpdate.goindex]
    examples:
      bad: [{at: spaceSharingSettings.sharingType, inputs: {spaceSharingSettings: {sharingType: Shared}}, outputs: {spaceSharingSettings: {sharingType: Private}}}]
  - types: [aws:ec2/vpnConnection:VpnConnection]
    compare: outsideIpAddressType
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceVPNConnectionUpdate.goindex]
    examples:
      bad: [{at: outsideIpAddressType, inputs: {outsideIpAddressType: PrivateIpv4}, outputs: {outsideIpAddressType: PublicIpv4}}]
  - types: [aws:networkmanager/connectPeer:ConnectPeer]
    compare: subnetArn
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkmanager/func.resourceConnectPeerUpdate.goindex]
    examples:
      bad: [{at: subnetArn, inputs: {subnetArn: "arn:aws:ec2:us-east-1:123456789012:subnet/subnet-02"}, outputs: {subnetArn: "arn:aws:ec2:us-east-1:123456789012:subnet/subnet-01"}}]
  - types: [aws:codebuild/webhook:Webhook]
    compare: scopeConfiguration.name
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.resourceWebhookUpdate.goindex]
    examples:
      bad: [{at: scopeConfiguration.name, inputs: {scopeConfiguration: {name: new-org}}, outputs: {scopeConfiguration: {name: old-org}}}]
  - types: [aws:appstream/stack:Stack]
    compare: storageConnectors
    when: output != null && self.exists(c, !output.exists(o, o.connectorType == c.connectorType))
    cause: &unsent The provider plans an update for this property, but leaves it out of the request.
    cure: &direct Put the old value back, or make the same change in AWS and then refresh.
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appstream/func.resourceStackUpdate.goindex]
    examples:
      bad: [{at: storageConnectors, inputs: {storageConnectors: [{connectorType: GOOGLE_DRIVE}]}, outputs: {storageConnectors: [{connectorType: HOMEFOLDERS}]}}]
  - types: [aws:vpclattice/listenerRule:ListenerRule]
    compare: priority
    when: output > 0 && self != output
    cause: *unsent
    cure: *direct
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/vpclattice/func.resourceListenerRuleUpdate.goindex]
    examples:
      bad: [{at: priority, inputs: {priority: 20}, outputs: {priority: 10}}]
  - types: [aws:medialive/input:Input]
    compare: inputSecurityGroups
    when: "!empty(output) && self.exists(g, !(g in output))"
    cause: *unsent
    cure: *direct
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/medialive/func.resourceInputUpdate.goindex]
    examples:
      bad: [{at: inputSecurityGroups, inputs: {inputSecurityGroups: ["222"]}, outputs: {inputSecurityGroups: ["111"]}}]
  - types: [aws:lightsail/containerService:ContainerService]
    compare: privateRegistryAccess.ecrImagePullerRole.isActive
    when: output != null && self != output
    cause: *unsent
    cure: *direct
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lightsail/func.resourceContainerServiceUpdate.goindex]
    examples:
      bad: [{at: privateRegistryAccess.ecrImagePullerRole.isActive, inputs: {privateRegistryAccess: {ecrImagePullerRole: {isActive: true}}}, outputs: {privateRegistryAccess: {ecrImagePullerRole: {isActive: false}}}}]
  - types: [aws:mq/broker:Broker]
    compare: authenticationStrategy
    cause: *unsent
    cure: *direct
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mq/func.resourceBrokerUpdate.goindex]
    examples:
      bad: [{at: authenticationStrategy, inputs: {authenticationStrategy: ldap}, outputs: {authenticationStrategy: simple}}]
  - types: [aws:verifiedaccess/group:Group]
    compare: verifiedaccessInstanceId
    cause: *unsent
    cure: *direct
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceVerifiedAccessGroupUpdate.goindex]
    examples:
      bad: [{at: verifiedaccessInstanceId, inputs: {verifiedaccessInstanceId: vai-02}, outputs: {verifiedaccessInstanceId: vai-01}}]
  - types: [aws:iot/provisioningTemplate:ProvisioningTemplate]
    versions: ">=5.4, <=6.42.0"
    compare: preProvisioningHook.targetArn
    cause: *unsent
    cure: Upgrade the provider to 6.45.0 or later.
    fix: {upgrade: 6.45.0}
    sources: [https://github.com/nuno407/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/iot/provisioning_template.go]
    examples:
      bad: [{at: preProvisioningHook.targetArn, inputs: {preProvisioningHook: {targetArn: "arn:aws:lambda:us-east-1:123456789012:function:new"}}, outputs: {preProvisioningHook: {targetArn: "arn:aws:lambda:us-east-1:123456789012:function:old"}}}]
symptom: the update succeeded and changed nothing, so it will be planned again.
cause: AWS takes this value only at creation, but the provider plans an update and not a replacement.
cure: Put the old value back, or create a new resource with the new one and move the data over.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ssm/func.resourceDocumentUpdate.goindex
examples:
  bad:
    - {at: documentType, type: aws:ssm/document:Document, inputs: {documentType: Automation}, outputs: {documentType: Command}}
    - {at: dataFormat, type: aws:glue/schema:Schema, inputs: {dataFormat: JSON}, outputs: {dataFormat: AVRO}}
    - {at: storageType, type: aws:mq/broker:Broker, inputs: {storageType: ebs}, outputs: {storageType: efs}}
    - {at: databaseName, type: aws:redshift/cluster:Cluster, inputs: {databaseName: sales}, outputs: {databaseName: dev}}
    - {at: application, type: aws:elasticbeanstalk/environment:Environment, inputs: {application: shop}, outputs: {application: store}}
  good:
    - {type: aws:ssm/document:Document, inputs: {documentType: Command}, outputs: {}}
