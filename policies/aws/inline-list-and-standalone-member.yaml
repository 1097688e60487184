title: A resource lists its members inline while another resource attaches one more
effect: refresh-drift
types: [aws:ec2/vpcEndpoint:VpcEndpoint]
family: two-owners
cause: Once set, `{property}` is the complete list, so an update after a refresh removes what the other resource attached.
cure: >-
  Add the other resource's member to `{property}` unchanged, drop that resource with `pulumi state delete`, and refresh.
  Deleting the resource detaches its member, and on some provider versions removing the list removes all members.
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/vpc_endpoint.html.markdown]
rival:
  types: [aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation]
  join:
    - refers: vpcEndpointId
table:
  - path: routeTableIds
    member: routeTableId
  - path: subnetIds
    member: subnetId
    rival: {types: [aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation]}
  - path: securityGroupIds
    member: securityGroupId
    rival: {types: [aws:ec2/securityGroupAssociation:SecurityGroupAssociation]}
  - types: [aws:ec2/vpcEndpointService:VpcEndpointService]
    path: allowedPrincipals
    member: principalArn
    rival: {types: [aws:ec2/vpcEndpointServiceAllowedPrinciple:VpcEndpointServiceAllowedPrinciple], join: [{refers: vpcEndpointServiceId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/vpc_endpoint_service.html.markdown]
  - types: [aws:ec2/networkAcl:NetworkAcl]
    path: subnetIds
    member: subnetId
    rival: {types: [aws:ec2/networkAclAssociation:NetworkAclAssociation], join: [{refers: networkAclId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/network_acl.html.markdown]
  - types: [aws:ec2/managedPrefixList:ManagedPrefixList]
    path: entries
    value: [{cidr: 192.0.2.0/24}]
    rival: {types: [aws:ec2/managedPrefixListEntry:ManagedPrefixListEntry], join: [{refers: prefixListId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ec2_managed_prefix_list.html.markdown]
  - types: [aws:ec2/natGateway:NatGateway]
    path: secondaryAllocationIds
    member: allocationId
    rival: {types: [aws:ec2/natGatewayEipAssociation:NatGatewayEipAssociation], join: [{refers: natGatewayId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/nat_gateway.html.markdown]
  - types: [aws:ec2/instance:Instance]
    path: vpcSecurityGroupIds
    member: securityGroupId
    rival:
      types: [aws:ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment]
      join: [{refers: networkInterfaceId, by: [primaryNetworkInterfaceId]}]
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/network_interface_sg_attachment.html.markdown]
  - types: [aws:ec2/networkInterface:NetworkInterface]
    path: securityGroups
    member: securityGroupId
    rival: {types: [aws:ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment], join: [{refers: networkInterfaceId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/network_interface_sg_attachment.html.markdown]
  - types: [aws:autoscaling/group:Group]
    path: targetGroupArns
    member: lbTargetGroupArn
    rival: {types: [aws:autoscaling/attachment:Attachment], when: has(self.lbTargetGroupArn), join: [{refers: autoscalingGroupName}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/autoscaling_group.html.markdown]
  - types: [aws:autoscaling/group:Group]
    path: loadBalancers
    member: elb
    rival: {types: [aws:autoscaling/attachment:Attachment], when: has(self.elb), join: [{refers: autoscalingGroupName}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/autoscaling_group.html.markdown]
  - types: [aws:autoscaling/group:Group]
    path: trafficSources
    value: [{identifier: one}]
    rival:
      types: [aws:autoscaling/trafficSourceAttachment:TrafficSourceAttachment]
      join: [{refers: autoscalingGroupName}]
      given: {trafficSource: {identifier: two}}
      pair: hasUnknown(rival.trafficSource) || !self.exists(s, s.identifier == rival.trafficSource.identifier)
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/autoscaling_group.html.markdown]
  - types: [aws:elb/loadBalancer:LoadBalancer]
    path: instances
    member: instance
    rival: {types: [aws:elb/attachment:Attachment], join: [{refers: elb}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/elb.html.markdown]
  - types: [aws:rds/cluster:Cluster]
    path: iamRoles
    member: roleArn
    rival: {types: [aws:rds/clusterRoleAssociation:ClusterRoleAssociation], join: [{refers: dbClusterIdentifier, by: [id, clusterIdentifier]}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/rds_cluster.html.markdown]
  - types: [aws:dynamodb/table:Table]
    path: globalSecondaryIndexes
    value: [{name: one}]
    rival: {types: [aws:dynamodb/globalSecondaryIndex:GlobalSecondaryIndex], join: [{refers: tableName}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/dynamodb_global_secondary_index.html.markdown]
examples:
  bad:
    - at: routeTableIds
      inputs: {vpcId: vpc-01, serviceName: com.amazonaws.us-east-1.s3, routeTableIds: [rtb-01]}
      others:
        - {name: second, type: aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation, inputs: {vpcEndpointId: "${subject.id}", routeTableId: rtb-02}}
      replay:
        needs:
          - &vpc {name: vpc, type: aws:ec2/vpc:Vpc, inputs: {cidrBlock: 10.0.0.0/16}}
          - &public {name: public, type: aws:ec2/routeTable:RouteTable, inputs: {vpcId: "${vpc.id}"}}
          - &private {name: private, type: aws:ec2/routeTable:RouteTable, inputs: {vpcId: "${vpc.id}"}}
          - &second
            name: second
            type: aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation
            inputs: {vpcEndpointId: "${subject.id}", routeTableId: "${private.id}"}
        written: {vpcId: "${vpc.id}", routeTableIds: ["${public.id}"]}
    - at: entries
      type: aws:ec2/managedPrefixList:ManagedPrefixList
      inputs: {addressFamily: IPv4, maxEntries: 5, entries: [{cidr: 192.0.2.0/25}]}
      others:
        - {name: office, type: aws:ec2/managedPrefixListEntry:ManagedPrefixListEntry, inputs: {prefixListId: "${subject.id}", cidr: 192.0.2.128/25}}
      replay: {written: {name: offices}}
    - at: vpcSecurityGroupIds
      type: aws:ec2/instance:Instance
      inputs: {ami: ami-01, instanceType: t3.micro, vpcSecurityGroupIds: [sg-01]}
      others:
        - name: extra
          type: aws:ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment
          inputs: {networkInterfaceId: "${subject.primaryNetworkInterfaceId}", securityGroupId: sg-02}
      replay: {skip: "the mock keeps an instance's groups apart from those of its interface"}
    - at: targetGroupArns
      type: aws:autoscaling/group:Group
      inputs: {name: web, minSize: 1, maxSize: 2, targetGroupArns: [web]}
      others:
        - {name: admin, type: aws:autoscaling/attachment:Attachment, inputs: {autoscalingGroupName: "${subject.name}", lbTargetGroupArn: admin}}
      replay:
        needs:
          - *vpc
          - {name: template, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {imageId: ami-12c6146b, instanceType: t3.micro}}
          - {name: site, type: aws:lb/targetGroup:TargetGroup, inputs: {vpcId: "${vpc.id}", port: 80, protocol: HTTP}}
          - {name: console, type: aws:lb/targetGroup:TargetGroup, inputs: {vpcId: "${vpc.id}", port: 80, protocol: HTTP}}
          - {name: admin, type: aws:autoscaling/attachment:Attachment, inputs: {autoscalingGroupName: "${subject.name}", lbTargetGroupArn: "${console.arn}"}}
        written: {targetGroupArns: ["${site.arn}"], availabilityZones: [us-east-1a], launchTemplate: {id: "${template.id}"}, waitForCapacityTimeout: "0"}
    - at: iamRoles
      type: aws:rds/cluster:Cluster
      inputs: {engine: aurora-postgresql, iamRoles: ["arn:aws:iam::123456789012:role/export"]}
      others:
        - name: import
          type: aws:rds/clusterRoleAssociation:ClusterRoleAssociation
          inputs: {dbClusterIdentifier: "${subject.id}", featureName: s3Import, roleArn: "arn:aws:iam::123456789012:role/import"}
      replay: {written: {masterUsername: app, masterPassword: placeholder, skipFinalSnapshot: true}}
  good:
    - inputs: {vpcId: vpc-01, serviceName: com.amazonaws.us-east-1.s3}
      others:
        - {name: second, type: aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation, inputs: {vpcEndpointId: "${subject.id}", routeTableId: rtb-02}}
      replay:
        needs: [*vpc, *private, *second]
        written: {vpcId: "${vpc.id}"}
    - note: The inline list and the association manage different things.
      inputs: {vpcId: vpc-01, serviceName: com.amazonaws.us-east-1.ssm, vpcEndpointType: Interface, securityGroupIds: [sg-01]}
      others:
        - {name: subnet, type: aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation, inputs: {vpcEndpointId: "${subject.id}", subnetId: subnet-01}}
      replay:
        needs:
          - *vpc
          - {name: net, type: aws:ec2/subnet:Subnet, inputs: {vpcId: "${vpc.id}", cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}}
          - {name: group, type: aws:ec2/securityGroup:SecurityGroup, inputs: {vpcId: "${vpc.id}"}}
          - name: subnet
            type: aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation
            inputs: {vpcEndpointId: "${subject.id}", subnetId: "${net.id}"}
        written: {vpcId: "${vpc.id}", securityGroupIds: ["${group.id}"]}
    - inputs: {vpcId: vpc-01, serviceName: com.amazonaws.us-east-1.s3, routeTableIds: [rtb-01, rtb-02]}
      replay:
        needs: [*vpc, *public, *private]
        written: {vpcId: "${vpc.id}", routeTableIds: ["${public.id}", "${private.id}"]}
