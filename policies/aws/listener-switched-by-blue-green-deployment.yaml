title: A listener or rule that blue/green deployments switch is put back after a refresh
effect: refresh-drift
severity: high
table:
  - types: [aws:lb/listenerRule:ListenerRule, aws:alb/listenerRule:ListenerRule]
    versions: ">=7"
    when: self.actions.exists(a, a.type == 'forward')
    property: actions
    rival:
      types: [aws:ecs/service:Service]
      when: self.deploymentConfiguration.strategy == 'BLUE_GREEN'
      join: [{refers: "loadBalancers[*].advancedConfiguration.productionListenerRule"}]
  - types: [aws:lb/listener:Listener, aws:alb/listener:Listener]
    # With another default action, CodeDeploy switches one of the listener's rules.
    when: self.defaultActions.exists(a, a.type == 'forward')
    property: defaultActions
    rival:
      types: [aws:codedeploy/deploymentGroup:DeploymentGroup]
      when: has(self.ecsService)
      join: [{refers: loadBalancerInfo.targetGroupPairInfo.prodTrafficRoute.listenerArns}]
      pair: >-
        self.defaultActions.exists(a,
        rival.loadBalancerInfo.targetGroupPairInfo.targetGroups.exists(g, a.targetGroupArn.contains('/' + g.name + '/')))
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/632]
symptom: an update after a refresh will send traffic back to the idle target group.
cause: Each deployment moves the traffic to the other target group, and the program still names the first.
cure: Add `{property}` to `ignoreChanges`, which also hides your own later edits to it.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/43905
  - https://github.com/terraform-aws-modules/terraform-aws-alb/issues/409
examples:
  bad:
    - at: actions
      inputs: &rule {actions: [{type: forward, targetGroupArn: blue}]}
      others:
        - &service
          name: web
          type: aws:ecs/service:Service
          inputs:
            deploymentConfiguration: {strategy: BLUE_GREEN}
            loadBalancers:
              - containerName: web
                containerPort: 80
                advancedConfiguration: {alternateTargetGroupArn: green, productionListenerRule: "${subject.arn}"}
    - at: defaultActions
      type: aws:lb/listener:Listener
      inputs: &listener {port: 80, defaultActions: [{type: forward, targetGroupArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/01"}]}
      others:
        - &group
          name: releases
          type: aws:codedeploy/deploymentGroup:DeploymentGroup
          inputs:
            ecsService: {clusterName: main, serviceName: web}
            loadBalancerInfo:
              targetGroupPairInfo: {prodTrafficRoute: {listenerArns: ["${subject.arn}"]}, targetGroups: [{name: blue}, {name: green}]}
  good:
    - inputs: *rule
      ignoreChanges: [actions]
      others: [*service]
    - inputs: *rule
    - type: aws:lb/listener:Listener
      inputs: *listener
      ignoreChanges: [defaultActions]
      others: [*group]
    - note: The default action leads to another service.
      type: aws:lb/listener:Listener
      inputs: {port: 80, defaultActions: [{type: forward, targetGroupArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/site/01"}]}
      others: [*group]
