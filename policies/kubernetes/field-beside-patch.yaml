title: An object and a patch of it, or two patches, give one field different values
effect: refresh-drift
types: [kubernetes:*]
versions: ">=4"
when: "!rendersYaml()"
rival:
  types: [kubernetes:*Patch]
  join: [{same: metadata.name}, {family: Patch$}]
table:
  - each: metadata.labels.*
    rival:
      pair: shareNamespace(inputs, rival) && rival.metadata.labels[key] != self
  - each: metadata.annotations.*
    rival:
      pair: shareNamespace(inputs, rival) && !key.startsWith('pulumi.com/') && rival.metadata.annotations[key] != self
  - each: spec.*
    rival:
      pair: shareNamespace(inputs, rival) && !(type(self) in [map, list]) && rival.spec[key] != self
  - each: spec.*.*
    rival:
      pair: >-
        shareNamespace(inputs, rival) && !(type(self) in [map, list]) && type(key) == string
        && rival.spec[path[1]][key] != self
  - each: spec.template.metadata.annotations.*
    rival:
      pair: shareNamespace(inputs, rival) && rival.spec.template.metadata.annotations[key] != self
  - each: spec.template.spec.*
    rival:
      pair: shareNamespace(inputs, rival) && !(type(self) in [map, list]) && rival.spec.template.spec[key] != self
  - each: spec.template.spec.nodeSelector.*
    rival:
      pair: shareNamespace(inputs, rival) && rival.spec.template.spec.nodeSelector[key] != self
  - each: spec.template.spec.containers[*]
    property: image
    rival:
      pair: >-
        shareNamespace(inputs, rival) && rival.spec.template.spec.containers.exists(theirs,
        theirs.name == self.name && theirs.image != self.image)
  - each: spec.template.spec.containers[*]
    property: env
    fix: false
    rival:
      pair: >-
        shareNamespace(inputs, rival) && rival.spec.template.spec.containers.exists(theirs,
        theirs.name == self.name && theirs.env.exists(a, self.env.exists(b, a.name == b.name && a.value != b.value)))
  - each: spec.template.spec.containers[*].args
    rival:
      pair: >-
        shareNamespace(inputs, rival) && rival.spec.template.spec.containers.exists(theirs,
        theirs.name == inputs.spec.template.spec.containers[path[4]].name && theirs.args != self)
  - each: spec.template.spec.containers[*].resources
    fix: false
    rival:
      pair: >-
        shareNamespace(inputs, rival) && rival.spec.template.spec.containers.exists(theirs,
        theirs.name == inputs.spec.template.spec.containers[path[4]].name && ['requests', 'limits'].exists(
        bound, self[bound].exists(name, quantity(self[bound][name]) != quantity(theirs.resources[bound][name]))))
cause: >-
  The patch takes the field over. After a refresh Pulumi plans the first value back, and the update then fails with a
  field conflict or undoes the patch.
cure: >-
  Add `{property}` to the `ignoreChanges` of this one, and refresh before its next update. Or set it in only one of the
  two. Taking it out of a deployed patch can unset it until you refresh and update again.
fix: {ignore: true}
proof: reproduced
sources:
  - https://github.com/pulumi/pulumi-kubernetes/blob/v4.32.0/provider/pkg/provider/provider.go#L2966
  - https://github.com/pulumi/pulumi-kubernetes/blob/v4.32.0/provider/pkg/await/await.go#L191
examples:
  bad:
    - at: metadata.labels.tier
      type: kubernetes:core/v1:ServiceAccount
      inputs: {metadata: {name: web, labels: {tier: web}}}
      others:
        - name: override
          type: kubernetes:core/v1:ServiceAccountPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              labels: {tier: edge}
              annotations: {pulumi.com/patchForce: "true"}
    - at: metadata.annotations.team
      type: kubernetes:core/v1:ServiceAccount
      inputs: {metadata: {name: web, annotations: {team: shop}}}
      others:
        - name: override
          type: kubernetes:core/v1:ServiceAccountPatch
          inputs:
            metadata: {name: "${subject.metadata.name}", annotations: {team: ops, pulumi.com/patchForce: "true"}}
    - at: spec.replicas
      type: kubernetes:apps/v1:Deployment
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          replicas: 2
          selector: {matchLabels: {app: web}}
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: nginx:1.27}]}}
      others:
        - name: override
          type: kubernetes:apps/v1:DeploymentPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec: {replicas: 3}
    - at: spec.template.metadata.annotations.scrape
      type: kubernetes:apps/v1:Deployment
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}, annotations: {scrape: "true"}}
            spec: {containers: [{name: web, image: nginx:1.27}]}
      others:
        - name: override
          type: kubernetes:apps/v1:DeploymentPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec: {template: {metadata: {annotations: {scrape: "false"}}}}
    - at: spec.template.spec.dnsPolicy
      type: kubernetes:apps/v1:Deployment
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec: {dnsPolicy: ClusterFirst, containers: [{name: web, image: nginx:1.27}]}
      others:
        - name: override
          type: kubernetes:apps/v1:DeploymentPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec: {template: {spec: {dnsPolicy: Default}}}
    - at: spec.template.spec.containers[0].image
      type: kubernetes:apps/v1:Deployment
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          selector: {matchLabels: {app: web}}
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: nginx:1.27}]}}
      others:
        - name: override
          type: kubernetes:apps/v1:DeploymentPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec: {template: {spec: {containers: [{name: web, image: nginx:1.28}]}}}
    - at: spec.template.spec.containers[0].env
      type: kubernetes:apps/v1:Deployment
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: web, image: nginx:1.27, env: [{name: LEVEL, value: info}]}]}
      others:
        - name: override
          type: kubernetes:apps/v1:DeploymentPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec: {template: {spec: {containers: [{name: web, env: [{name: LEVEL, value: debug}]}]}}}
    - at: spec.selector.app
      type: kubernetes:core/v1:Service
      inputs: {metadata: {name: web}, spec: {selector: {app: blue}, ports: [{port: 80}]}}
      others:
        - name: override
          type: kubernetes:core/v1:ServicePatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec: {selector: {app: green}}
    - at: spec.template.spec.nodeSelector.pool
      type: kubernetes:apps/v1:Deployment
      inputs: &tuned
        metadata: {name: web}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              nodeSelector: {pool: small}
              containers: [{name: web, image: nginx:1.27, args: [-q], resources: {limits: {memory: 1Gi}}}]
      others: &retuned
        - name: override
          type: kubernetes:apps/v1:DeploymentPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec:
              template:
                spec:
                  nodeSelector: {pool: large}
                  containers: [{name: web, args: [-v], resources: {limits: {memory: 2Gi}}}]
    - at: spec.template.spec.containers[0].args
      type: kubernetes:apps/v1:Deployment
      inputs: *tuned
      others: *retuned
    - at: spec.template.spec.containers[0].resources
      type: kubernetes:apps/v1:Deployment
      inputs: *tuned
      others: *retuned
    - at: metadata.labels.tier
      type: kubernetes:core/v1:ServiceAccountPatch
      inputs:
        metadata: {name: "${web.metadata.name}", labels: {tier: web}, annotations: {pulumi.com/patchForce: "true"}}
      others:
        - {name: web, type: "kubernetes:core/v1:ServiceAccount", inputs: {metadata: {name: web}}}
        - name: tuning
          type: kubernetes:core/v1:ServiceAccountPatch
          inputs:
            metadata:
              name: ${web.metadata.name}
              labels: {tier: edge}
              annotations: {pulumi.com/patchForce: "true"}
  good:
    - type: kubernetes:apps/v1:Deployment
      inputs:
        metadata: {name: web, annotations: {pulumi.com/skipAwait: "true"}}
        spec:
          selector: {matchLabels: {app: web}}
          template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: nginx:1.27}]}}
      others:
        - name: override
          type: kubernetes:apps/v1:DeploymentPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              annotations: {pulumi.com/skipAwait: "true", pulumi.com/patchForce: "true"}
            spec: {replicas: 3}
    - type: kubernetes:core/v1:ServiceAccount
      inputs: {metadata: {name: web, labels: {tier: web}}}
      others:
        - name: override
          type: kubernetes:core/v1:ServiceAccountPatch
          inputs: {metadata: {name: "${subject.metadata.name}", labels: {tier: web, zone: north}}}
    - type: kubernetes:core/v1:ServiceAccount
      ignoreChanges: [metadata.labels.tier]
      inputs: {metadata: {name: web, labels: {tier: web}}}
      others:
        - name: override
          type: kubernetes:core/v1:ServiceAccountPatch
          inputs:
            metadata:
              name: ${subject.metadata.name}
              labels: {tier: edge}
              annotations: {pulumi.com/patchForce: "true"}
