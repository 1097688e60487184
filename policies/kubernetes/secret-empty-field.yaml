title: A Secret with an empty `stringData`, `data` or `type` is replaced or updated on every run
effect: phantom-replace
types: [kubernetes:core/v1:Secret]
versions: ">=4"
when: size(self) == 0 && !rendersYaml()
canonical: "null"
remediate: true
cause: The API server does not store the empty value, and by default any difference in this field replaces a Secret.
cure: Leave `{property}` out when it is empty.
proof: reproduced
sources:
  - https://github.com/pulumi/pulumi-kubernetes/issues/3538
  - https://github.com/pulumi/pulumi-kubernetes/blob/v4.32.0/provider/pkg/clients/unstructured.go
table:
  - each: stringData
    when: size(self) == 0 && !rendersYaml()
  # The cluster fills a token's `data`, and the provider ignores extra keys.
  - each: data
    when: size(self) == 0 && !rendersYaml() && inputs.?type.orValue('') != 'kubernetes.io/service-account-token'
    remediate: false
    cure: >-
      Leave `data` out when it is empty. If something else has filled the deployed Secret, refresh and add `data` to
      `ignoreChanges` instead, since removing it replaces the Secret and loses those values.
    risks: [loses-data]
  - each: type
    canonical: "'Opaque'"
    cure: Set `type` to `Opaque`, which the server stores.
examples:
  bad:
    - at: stringData
      inputs: {metadata: {name: login}, stringData: {}}
    - at: data
      inputs: {metadata: {name: login}, data: {}}
    - at: type
      inputs: {metadata: {name: login}, type: ""}
    - at: stringData
      provider: {enableSecretMutable: true}
      replay: {effect: phantom-update}
      inputs: {metadata: {name: login}, stringData: {}}
    - at: data
      provider: {enableSecretMutable: true}
      replay: {effect: phantom-update}
      inputs: {metadata: {name: login}, data: {}}
  good:
    - inputs:
        metadata: {name: login, annotations: {kubernetes.io/service-account.name: default}}
        type: kubernetes.io/service-account-token
        data: {}
      replay: {skip: needs the token controller}
    - inputs: {metadata: {name: login}}
    - inputs: {metadata: {name: login}, type: Opaque, data: {password: ""}}
    - note: Check removes the empty map from a ConfigMap.
      type: kubernetes:core/v1:ConfigMap
      inputs: {metadata: {name: settings}, data: {}}
