title: A route with a NAT, transit or egress-only gateway in `gatewayId` is updated again and again
effect: phantom-update
when: self.matches('^(nat|tgw|eigw)-')
table:
  - {types: [aws:ec2/routeTable:RouteTable, aws:ec2/defaultRouteTable:DefaultRouteTable], versions: "<6.51", each: "routes[*].gatewayId"}
  # Later versions save the routes as they were planned, until a refresh reads them.
  - types: [aws:ec2/routeTable:RouteTable, aws:ec2/defaultRouteTable:DefaultRouteTable]
    versions: ">=6.51"
    effect: refresh-drift
    each: routes[*].gatewayId
  - {types: [aws:ec2/route:Route], each: gatewayId}
  # On a first preview the id is unknown, and only its source tells the kind.
  - types: [aws:ec2/route:Route]
    each: gatewayId
    when: >-
      unknown(self) && size(dependencies.gatewayId) == 1
      && dependencies.gatewayId[0].matches(':(NatGateway|TransitGateway|EgressOnlyInternetGateway)$')
  - types: [aws:ec2/routeTable:RouteTable, aws:ec2/defaultRouteTable:DefaultRouteTable]
    versions: ">=6.51"
    effect: refresh-drift
    each: routes[*].gatewayId
    when: &only-route >-
      unknown(self) && size(inputs.routes) == 1 && size(dependencies.routes) == 1
      && dependencies.routes[0].matches(':(NatGateway|TransitGateway|EgressOnlyInternetGateway)$')
  - {types: [aws:ec2/routeTable:RouteTable, aws:ec2/defaultRouteTable:DefaultRouteTable], versions: "<6.51", each: "routes[*].gatewayId", when: *only-route}
cause: EC2 accepts any gateway's id in `gatewayId`, but returns it under the property for that kind of gateway.
cure: Use `natGatewayId`, `transitGatewayId` or `egressOnlyGatewayId`. Keep `gatewayId` for internet and VPN gateways.
proof: documented
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1574
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/route.html.markdown
examples:
  bad:
    - at: routes[0].gatewayId
      type: aws:ec2/routeTable:RouteTable
      version: 6.32.0
      inputs: {vpcId: vpc-0a1b, routes: [{cidrBlock: 0.0.0.0/0, gatewayId: tgw-0a1b}]}
    - at: gatewayId
      type: aws:ec2/route:Route
      inputs: {routeTableId: rtb-0a1b, destinationCidrBlock: 0.0.0.0/0, gatewayId: "${nat.id}"}
      others: [{name: nat, type: "aws:ec2/natGateway:NatGateway", inputs: {subnetId: subnet-0a1b, connectivityType: private}}]
    - {at: "routes[0].gatewayId", type: aws:ec2/routeTable:RouteTable, version: 7.30.0, inputs: {routes: [{gatewayId: nat-01}]}}
    - {at: gatewayId, type: aws:ec2/route:Route, inputs: {gatewayId: tgw-01}}
    - {at: "routes[0].gatewayId", type: aws:ec2/routeTable:RouteTable, version: 7.30.0, inputs: &unknown {routes: [{gatewayId: "${rival.id}"}]}, others: &nat [{name: rival, type: aws:ec2/natGateway:NatGateway, inputs: {subnetId: subnet-01}}]}
    - {at: "routes[0].gatewayId", type: aws:ec2/routeTable:RouteTable, version: 6.32.0, inputs: *unknown, others: *nat}
  good:
    - type: aws:ec2/routeTable:RouteTable
      inputs: {vpcId: vpc-0a1b, routes: [{cidrBlock: 0.0.0.0/0, gatewayId: igw-0a1b}, {cidrBlock: 10.0.0.0/8, transitGatewayId: tgw-0a1b}]}
    - type: aws:ec2/route:Route
      inputs: {routeTableId: rtb-0a1b, destinationCidrBlock: 0.0.0.0/0, gatewayId: "${internet.id}"}
      others: [{name: internet, type: "aws:ec2/internetGateway:InternetGateway", inputs: {vpcId: vpc-0a1b}}]
