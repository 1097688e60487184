title: A Filestore instance whose network is given by id is replaced on every run
effect: phantom-replace
types: [gcp:filestore/instance:Instance]
each: networks[*].network
when: self.startsWith('projects/') && inputs.networks[0].?connectMode.orValue('DIRECT_PEERING') == 'DIRECT_PEERING'
cause: With direct peering the API returns only the network's name, and the provider does not match an id to a stored name.
cure: Give the network's name in place of its id. That is what the state holds, so the instance is kept.
fix: false
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/11956
  - https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/4db2e6fd25a198125783af57704a851264ec0d0d/pkg/test/resourcefixture/testdata/basic/filestore/v1beta1/filestoreinstance/_http.log
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/tpgresource/self_link_helpers.go#L77
examples:
  bad:
    - at: networks[0].network
      inputs: {networks: [{network: projects/shop/global/networks/main}]}
  good:
    - inputs: {networks: [{network: main}]}
    - inputs: {networks: [{network: projects/host/global/networks/main, connectMode: PRIVATE_SERVICE_ACCESS}]}
