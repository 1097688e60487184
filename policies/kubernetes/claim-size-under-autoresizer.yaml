title: A claim that pvc-autoresizer has grown plans to shrink
effect: refresh-drift
types: [kubernetes:core/v1:PersistentVolumeClaim]
versions: ">=4"
each: spec.resources.requests.storage
when: "!(inputs.metadata.annotations['resize.topolvm.io/storage_limit'] in [self, '0', '0Gi', '']) && !rendersYaml()"
symptom: once the claim has grown, a refresh will plan the old size back.
cause: The controller raises the requested size in the claim itself, and a volume cannot be made smaller again.
cure: Add `{property}` to `ignoreChanges`. That also hides later edits to it.
fix: {ignore: true}
proof: documented
sources: [https://github.com/topolvm/pvc-autoresizer/blob/b19bf078b6ae148160c3c154adfe362b1f81b979/README.md]
examples:
  bad:
    - at: spec.resources.requests.storage
      inputs:
        metadata: {name: data, annotations: {resize.topolvm.io/storage_limit: 100Gi}}
        spec: &small {resources: {requests: {storage: 30Gi}}}
      replay: &skip {skip: needs pvc-autoresizer}
  good:
    - {inputs: {metadata: {name: data}, spec: *small}, replay: *skip}
    - {inputs: {metadata: {name: data, annotations: {resize.topolvm.io/storage_limit: 30Gi}}, spec: *small}, replay: *skip}
