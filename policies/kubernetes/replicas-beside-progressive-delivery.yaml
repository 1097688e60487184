title: A Deployment that Flagger or Argo Rollouts scales to zero plans its `replicas` back
effect: refresh-drift
types: [kubernetes:apps/v1:Deployment]
versions: ">=4"
each: spec.replicas
when: self > 0 && !rendersYaml()
table:
  - rival:
      types: ["kubernetes:flagger.app/*:Canary"]
      when: self.spec.targetRef.kind == 'Deployment'
      join: [{same: metadata.name, rival: spec.targetRef.name}]
      pair: shareNamespace(inputs, rival)
  - rival:
      types: ["kubernetes:argoproj.io/*:Rollout"]
      when: self.spec.workloadRef.kind == 'Deployment' && self.spec.workloadRef.scaleDown in ['onsuccess', 'progressively']
      join: [{same: metadata.name, rival: spec.workloadRef.name}]
      pair: shareNamespace(inputs, rival)
    sources: [https://github.com/argoproj/argo-rollouts/blob/9f8d111d8f8e3e88b6d7f8bbdf62fd3cd863ef9d/docs/migrating.md]
cause: The controller runs the pods from a copy of the Deployment, and sets the original's `replicas` to zero.
cure: Add `spec.replicas` to `ignoreChanges`. That also hides later edits to it.
fix: {ignore: true}
proof: documented
sources: ["https://github.com/fluxcd/flagger/blob/15bd6ad555e6c935da55f0ab95977be74c149bd6/pkg/canary/deployment_controller.go#L151"]
examples:
  bad:
    - at: spec.replicas
      inputs: &web {metadata: {name: web}, spec: {replicas: 2}}
      others:
        - name: canary
          type: kubernetes:flagger.app/v1beta1:Canary
          inputs: {metadata: {name: web}, spec: {targetRef: {kind: Deployment, name: web}}}
      replay: {skip: needs Flagger}
    - at: spec.replicas
      inputs: *web
      others:
        - name: rollout
          type: kubernetes:argoproj.io/v1alpha1:Rollout
          inputs: {metadata: {name: web}, spec: {workloadRef: {kind: Deployment, name: web, scaleDown: onsuccess}}}
      replay: {skip: needs Argo Rollouts}
  good:
    - inputs: *web
      others:
        - name: rollout
          type: kubernetes:argoproj.io/v1alpha1:Rollout
          inputs: {metadata: {name: web}, spec: {workloadRef: {kind: Deployment, name: web, scaleDown: never}}}
      replay: {skip: needs Argo Rollouts}
