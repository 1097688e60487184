title: An older cluster moves an autoscaler's CPU metric to the end of the list
effect: phantom-update
versions: ">=4"
table:
  # Only clusters that have the fault serve these two versions.
  - types: [kubernetes:autoscaling/v2beta1:HorizontalPodAutoscaler, kubernetes:autoscaling/v2beta2:HorizontalPodAutoscaler]
    each: spec.metrics[*]
    when: >-
      key < size(inputs.spec.metrics) - 1 && self.resource.name == 'cpu' && !rendersYaml()
      && (has(self.resource.targetAverageUtilization) || has(self.resource.target.averageUtilization))
  - types: [kubernetes:autoscaling/v2:HorizontalPodAutoscaler]
    compare: spec.metrics
    when: >-
      size(self) == size(output) && output[size(output) - 1].resource.name == 'cpu'
      && self[size(self) - 1].?resource.?name.orValue('') != 'cpu' && self.exists(metric, metric.resource.name == 'cpu')
cause: >-
  A cluster before 1.27 stores the metric for CPU utilization after the others, and the provider compares lists by
  position.
cure: List the CPU metric last. The order does not affect scaling.
proof: reported
sources:
  - https://github.com/kubernetes/kubernetes/issues/74099
  - https://github.com/kubernetes/kubernetes/pull/74484
  - https://github.com/apollographql/router/issues/4435
examples:
  bad:
    - at: spec.metrics[0]
      type: kubernetes:autoscaling/v2beta2:HorizontalPodAutoscaler
      inputs:
        metadata: {name: web}
        spec:
          metrics:
            - &cpu {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}
            - &memory {type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 80}}}
      replay: &old {skip: needs an older cluster}
    - at: spec.metrics
      type: kubernetes:autoscaling/v2:HorizontalPodAutoscaler
      inputs: {metadata: {name: web}, spec: {metrics: [*cpu, *memory]}}
      outputs: {spec: {metrics: [*memory, *cpu]}}
      replay: *old
  good:
    - type: kubernetes:autoscaling/v2beta2:HorizontalPodAutoscaler
      inputs: {metadata: {name: web}, spec: {metrics: [*memory, *cpu]}}
      replay: *old
    - type: kubernetes:autoscaling/v2:HorizontalPodAutoscaler
      inputs: {metadata: {name: web}, spec: {metrics: [*cpu, *memory]}}
      outputs: {}
      replay: {skip: is not a whole autoscaler}
