title: A Tag resource tags something that the same stack manages
effect: refresh-drift
types: [aws:ec2/subnet:Subnet]
when: "!has(provider.ignoreTags)"
property: tags
cause: A resource owns all of its tags, so an update after a refresh removes the one that the Tag resource added.
cure: >-
  Move the tag into this resource's `tags`, and take the Tag out of the stack with `pulumi state delete`, since deleting
  it removes the tag. Or list the key in the provider's `ignoreTags`, if no resource of that provider has it in `tags`.
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ec2_tag.html.markdown]
rival:
  types: [aws:ec2/tag:Tag]
  join:
    - refers: resourceId
    # Each account has its own tags on a shared subnet or attachment.
    - sameProvider: true
  pair: self.?tags[?rival.key].or(provider.?defaultTags.?tags[?rival.key]) != optional.of(rival.value)
table:
  - types:
      - aws:ec2/subnet:Subnet
      - aws:ec2/securityGroup:SecurityGroup
      - aws:ec2/routeTable:RouteTable
      - aws:ec2/internetGateway:InternetGateway
      - aws:ec2/networkInterface:NetworkInterface
      - aws:ebs/volume:Volume
      - aws:ec2transitgateway/vpcAttachment:VpcAttachment
  # These also give out the ids of things that they create, such as a default route table. Naming those is what Tag is for.
  - types: [aws:ec2/vpc:Vpc, aws:ec2/instance:Instance, aws:ec2/natGateway:NatGateway]
    rival:
      when: "unknown(self.resourceId) ? self.key != 'Name' : self.resourceId.matches('^(vpc|i|nat)-')"
  - types: [aws:ecs/cluster:Cluster, aws:ecs/service:Service]
    rival: {types: [aws:ecs/tag:Tag], join: [{refers: resourceArn}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ecs_tag.html.markdown]
  # A replica's ARN is built from the table's, and may be tagged.
  - types: [aws:dynamodb/table:Table]
    when: "!has(provider.ignoreTags) && empty(self.?replicas)"
    rival: {types: [aws:dynamodb/tag:Tag], join: [{refers: resourceArn}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/dynamodb_tag.html.markdown]
  # Keys that start with transfer: are the documented way to set a server's host name.
  - types: [aws:transfer/server:Server]
    rival: {types: [aws:transfer/tag:Tag], when: "!self.key.matches('^(aws|transfer):')", join: [{refers: resourceArn}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/transfer_tag.html.markdown]
  - types: [aws:secretsmanager/secret:Secret]
    rival: {types: [aws:secretsmanager/tag:Tag], join: [{refers: secretId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/secretsmanager_tag.html.markdown]
  - types: [aws:autoscaling/group:Group]
    rival:
      types: [aws:autoscaling/tag:Tag]
      join: [{refers: autoscalingGroupName}]
      pair: "!items(self.?tags).exists(t, t.key == rival.tag.key)"
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/autoscaling_tag.html.markdown]
  - types: [aws:organizations/account:Account, aws:organizations/organizationalUnit:OrganizationalUnit]
    rival: {types: [aws:organizations/tag:Tag]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/organizations_tag.html.markdown]
examples:
  bad:
    - at: tags
      inputs: {vpcId: vpc-01, cidrBlock: 10.0.1.0/24, tags: {Name: private}}
      others:
        - {name: role, type: aws:ec2/tag:Tag, inputs: {resourceId: "${subject.id}", key: kubernetes.io/role/internal-elb, value: "1"}}
      replay: &lab
        needs:
          - {name: vpc, type: aws:ec2/vpc:Vpc, inputs: {cidrBlock: 10.0.0.0/16}}
        written: {vpcId: "${vpc.id}"}
    - at: tags
      type: aws:autoscaling/group:Group
      inputs: {name: web, minSize: 1, maxSize: 2}
      others:
        - {name: team, type: aws:autoscaling/tag:Tag, inputs: {autoscalingGroupName: "${subject.name}", tag: {key: Team, value: web, propagateAtLaunch: true}}}
      replay:
        needs:
          - {name: template, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {imageId: ami-12c6146b, instanceType: t3.micro}}
        written: {availabilityZones: [us-east-1a], launchTemplate: {id: "${template.id}"}, waitForCapacityTimeout: "0"}
    - {at: tags, type: aws:ec2/vpc:Vpc, inputs: {tags: {team: web}}, others: [{name: rival, type: aws:ec2/tag:Tag, inputs: {resourceId: "${subject.id}", key: owner, value: ops}}], replay: {skip: It is not set up for the lab.}}
    - {at: tags, type: aws:ecs/cluster:Cluster, inputs: {tags: {team: web}}, others: [{name: rival, type: aws:ecs/tag:Tag, inputs: {resourceArn: "${subject.id}", key: owner, value: ops}}], replay: {skip: It is not set up for the lab.}}
    - {at: tags, type: aws:dynamodb/table:Table, inputs: {tags: {team: web}}, others: [{name: rival, type: aws:dynamodb/tag:Tag, inputs: {resourceArn: "${subject.id}", key: owner, value: ops}}], replay: {skip: It is not set up for the lab.}}
    - {at: tags, type: aws:transfer/server:Server, inputs: {tags: {team: web}}, others: [{name: rival, type: aws:transfer/tag:Tag, inputs: {resourceArn: "${subject.id}", key: owner, value: ops}}], replay: {skip: It is not set up for the lab.}}
    - {at: tags, type: aws:secretsmanager/secret:Secret, inputs: {tags: {team: web}}, others: [{name: rival, type: aws:secretsmanager/tag:Tag, inputs: {secretId: "${subject.id}", key: owner, value: ops}}], replay: {skip: It is not set up for the lab.}}
    - {at: tags, type: aws:organizations/account:Account, inputs: {tags: {team: web}}, others: [{name: rival, type: aws:organizations/tag:Tag, inputs: {resourceId: "${subject.id}", key: owner, value: ops}}], replay: {skip: It is not set up for the lab.}}
  good:
    - note: The provider's default tags hold the same tag.
      inputs: {vpcId: vpc-01, cidrBlock: 10.0.1.0/24}
      provider: {defaultTags: {tags: {team: web}}}
      others:
        - {name: role, type: aws:ec2/tag:Tag, inputs: {resourceId: "${subject.id}", key: team, value: web}}
      replay: *lab
    - inputs: {vpcId: vpc-01, cidrBlock: 10.0.1.0/24}
      provider: {ignoreTags: {keyPrefixes: [kubernetes.io/]}}
      others:
        - {name: role, type: aws:ec2/tag:Tag, inputs: {resourceId: "${subject.id}", key: kubernetes.io/role/internal-elb, value: "1"}}
      replay: *lab
    - note: The tag names the VPC's main route table.
      type: aws:ec2/vpc:Vpc
      inputs: {cidrBlock: 10.0.0.0/16}
      others:
        - {name: main, type: aws:ec2/tag:Tag, inputs: {resourceId: "${subject.mainRouteTableId}", key: Name, value: main}}
