title: Argo CD removes an Application's Helm or Kustomize setting that is false or empty
effect: refresh-drift
types: ["kubernetes:argoproj.io/*:Application"]
versions: ">=4"
table:
  # The controller always removes a block of `source` in which nothing is set. An empty `valuesObject` counts as set.
  - each: spec.source.*
    when: >-
      key in ['helm', 'kustomize'] && type(self) == map && self.all(name, name != 'valuesObject' && !isSet(self[name]))
      && !rendersYaml()
  # For `sources`, it does so only in releases after August 2026.
  - compare: spec.sources[*].*
    when: >-
      output == null && key in ['helm', 'kustomize'] && type(self) == map
      && self.all(name, name != 'valuesObject' && !isSet(self[name])) && !rendersYaml()
  # A single setting goes only when Argo CD writes the whole Application.
  - {compare: spec.source.*.*, when: &dropped "self == false && output == null && path[size(path) - 2] in ['helm', 'kustomize'] && !rendersYaml()"}
  - {compare: "spec.sources[*].*.*", when: *dropped}
cause: Argo CD writes the Application back without settings that hold their default.
cure: Leave `{property}` out.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/argoproj/argo-cd/issues/21002
  - https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/util/argo/argo.go#L1046
examples:
  bad:
    - at: spec.source.helm
      type: &application kubernetes:argoproj.io/v1alpha1:Application
      inputs: {spec: {source: {chart: shop, helm: {skipCrds: false, valueFiles: []}}}}
    - at: spec.sources[0].kustomize
      type: *application
      inputs: {spec: {sources: [{path: deploy, kustomize: {namePrefix: ""}}]}}
      outputs: {spec: {sources: [{path: deploy}]}}
    - at: spec.source.helm.ignoreMissingValueFiles
      type: *application
      inputs: {spec: {source: {chart: shop, helm: {releaseName: shop, ignoreMissingValueFiles: false}}}}
      outputs: {spec: {source: {chart: shop, helm: {releaseName: shop}}}}
    - at: spec.sources[0].kustomize.forceCommonLabels
      type: *application
      inputs: {spec: {sources: [{path: deploy, kustomize: {namePrefix: shop, forceCommonLabels: false}}]}}
      outputs: {spec: {sources: [{path: deploy, kustomize: {namePrefix: shop}}]}}
  good:
    - {type: *application, inputs: {spec: {sources: [{path: deploy, kustomize: {namePrefix: ""}}]}}, outputs: {}}
    - {type: *application, inputs: {spec: {source: {chart: shop, helm: {valuesObject: {}}}}}}
    - {type: *application, inputs: {spec: {source: {chart: shop, helm: {releaseName: shop, skipCrds: false}}}}, outputs: {}}
