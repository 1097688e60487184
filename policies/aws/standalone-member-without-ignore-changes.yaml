title: A resource adds to a list that its parent always manages, even when the list is unset
effect: refresh-drift
types: [aws:route53/zone:Zone]
cause: The provider reads every entry into `{property}`, so an update after a refresh removes what the other resource added.
cure: >-
  Refresh, and add `{property}` to this resource's `ignoreChanges`. An entry that you later take off the list then stays in force. To list every entry inline instead, also drop the
  other resource with `pulumi state delete`, since deleting it deletes its entry.
fix: {ignore: true}
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/route53_zone.html.markdown]
rival:
  types: [aws:route53/zoneAssociation:ZoneAssociation]
table:
  - when: has(self.vpcs)
    property: vpcs
    rival: {join: [{refers: zoneId, by: [id, zoneId]}]}
  - types: [aws:dynamodb/table:Table]
    when: "true"
    property: replicas
    rival: {types: [aws:dynamodb/tableReplica:TableReplica], join: [{refers: globalTableArn}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/dynamodb_table.html.markdown]
  - types: [aws:elasticache/userGroup:UserGroup]
    when: "true"
    property: userIds
    rival: {types: [aws:elasticache/userGroupAssociation:UserGroupAssociation], join: [{refers: userGroupId, by: [id, userGroupId]}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/elasticache_user_group_association.html.markdown]
  - types: [aws:wafv2/webAcl:WebAcl]
    when: "!has(self.ruleJson)"
    property: rules
    cure: >-
      Refresh, and add `rules` to this resource's `ignoreChanges`. Edits to the inline rules then plan nothing, and any
      update of the ACL sends the stored rules, so refresh before each one.
    risks: [widens-access]
    rival:
      types: [aws:wafv2/webAclRule:WebAclRule, aws:wafv2/webAclRuleGroupAssociation:WebAclRuleGroupAssociation]
      join: [{refers: webAclArn}]
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/wafv2_web_acl.html.markdown]
  - types: [aws:organizations/organization:Organization]
    when: "true"
    property: awsServiceAccessPrincipals
    rival:
      types: [aws:organizations/awsServiceAccess:AwsServiceAccess]
      pair: "!(rival.servicePrincipal in items(self.?awsServiceAccessPrincipals))"
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/organizations_aws_service_access.html.markdown]
examples:
  bad:
    - at: vpcs
      inputs: {name: internal.example.com, vpcs: [{vpcId: vpc-01}]}
      others:
        - {name: second, type: aws:route53/zoneAssociation:ZoneAssociation, inputs: {zoneId: "${subject.zoneId}", vpcId: vpc-02}}
      replay: &lab {skip: "the mock takes every zone for a public one"}
    - at: replicas
      type: aws:dynamodb/table:Table
      inputs: {name: orders, hashKey: id, billingMode: PAY_PER_REQUEST, attributes: [{name: id, type: S}]}
      others:
        - {name: west, type: aws:dynamodb/tableReplica:TableReplica, inputs: {globalTableArn: "${subject.arn}", region: us-west-2}}
      replay: {skip: "a replica never becomes ready in the mock"}
    - at: userIds
      type: aws:elasticache/userGroup:UserGroup
      inputs: {engine: redis, userGroupId: app, userIds: [default]}
      others:
        - {name: reader, type: aws:elasticache/userGroupAssociation:UserGroupAssociation, inputs: {userGroupId: "${subject.userGroupId}", userId: reader}}
      replay: {skip: "the mock has no ElastiCache user groups"}
    - at: awsServiceAccessPrincipals
      type: aws:organizations/organization:Organization
      inputs: {featureSet: ALL}
      others:
        - {name: config, type: aws:organizations/awsServiceAccess:AwsServiceAccess, inputs: {servicePrincipal: config.amazonaws.com}}
      replay: &lab2
        alone: true
        needs:
          - {name: config, type: aws:organizations/awsServiceAccess:AwsServiceAccess, dependsOn: [subject], inputs: {servicePrincipal: config.amazonaws.com}}
    - {at: rules, type: aws:wafv2/webAcl:WebAcl, inputs: {scope: REGIONAL}, others: [{name: rival, type: aws:wafv2/webAclRuleGroupAssociation:WebAclRuleGroupAssociation, inputs: {webAclArn: "${subject.arn}"}}], replay: {skip: It is not set up for the lab.}}
  good:
    - inputs: {name: internal.example.com, vpcs: [{vpcId: vpc-01}]}
      ignoreChanges: [vpcs]
      others:
        - {name: second, type: aws:route53/zoneAssociation:ZoneAssociation, inputs: {zoneId: "${subject.zoneId}", vpcId: vpc-02}}
      replay: *lab
    - inputs: {name: internal.example.com, vpcs: [{vpcId: vpc-01}, {vpcId: vpc-02}]}
      replay: *lab
    - type: aws:organizations/organization:Organization
      inputs: {featureSet: ALL, awsServiceAccessPrincipals: [config.amazonaws.com]}
      others:
        - {name: config, type: aws:organizations/awsServiceAccess:AwsServiceAccess, inputs: {servicePrincipal: config.amazonaws.com}}
      replay: *lab2
