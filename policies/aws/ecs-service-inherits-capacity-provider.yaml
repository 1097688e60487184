title: A service that inherits its cluster's capacity provider strategy drifts on refresh
effect: refresh-drift
types: [aws:ecs/service:Service]
property: capacityProviderStrategies
table:
  # A service that is older than the cluster's strategy never inherits it.
  - when: >-
      !resource.?exists.orValue(false) && empty(self.?launchType) && empty(self.?capacityProviderStrategies)
      && self.?deploymentController.?type.orValue('ECS') != 'EXTERNAL' && self.?schedulingStrategy.orValue('REPLICA') != 'DAEMON'
    rival:
      types: [aws:ecs/clusterCapacityProviders:ClusterCapacityProviders]
      when: size(self.defaultCapacityProviderStrategies) > 0
      pair: self.cluster == rival.clusterName || self.cluster.endsWith(':cluster/' + rival.clusterName)
  # The cluster may belong to another stack.
  - compare: .
    when: empty(self.?launchType) && empty(self.?capacityProviderStrategies) && size(outputs.capacityProviderStrategies) > 0
symptom: the service will be replaced, or fail to plan, once it is read back.
cause: ECS copies the cluster's default strategy onto the service, and the provider plans to remove it.
cure: >-
  Repeat the cluster's default strategy in the service's `capacityProviderStrategies`. For a deployed service, refresh first
  and copy the strategy from its outputs, since any that differs from the state, or a `launchType`, can replace it.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/5903
  - https://github.com/hashicorp/terraform-provider-aws/issues/11351
examples:
  bad:
    - at: capacityProviderStrategies
      inputs: {cluster: "arn:aws:ecs:us-east-1:123456789012:cluster/main", taskDefinition: "api:1"}
      others:
        - name: defaults
          type: aws:ecs/clusterCapacityProviders:ClusterCapacityProviders
          inputs: {clusterName: main, defaultCapacityProviderStrategies: [{capacityProvider: FARGATE, weight: 1}]}
    - at: capacityProviderStrategies
      inputs: {cluster: shared, taskDefinition: "api:1"}
      outputs: {capacityProviderStrategies: [{capacityProvider: FARGATE, weight: 1}]}
  good:
    - inputs: {cluster: main, taskDefinition: "api:1", capacityProviderStrategies: [{capacityProvider: FARGATE, weight: 1}]}
      others:
        - name: defaults
          type: aws:ecs/clusterCapacityProviders:ClusterCapacityProviders
          inputs: {clusterName: main, defaultCapacityProviderStrategies: [{capacityProvider: FARGATE, weight: 1}]}
    - inputs: {cluster: other, taskDefinition: "api:1"}
      others:
        - name: defaults
          type: aws:ecs/clusterCapacityProviders:ClusterCapacityProviders
          inputs: {clusterName: main, defaultCapacityProviderStrategies: [{capacityProvider: FARGATE, weight: 1}]}
