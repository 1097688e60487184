title: A response policy rule whose IPv6 address is not in its shortest form is updated on every run
effect: phantom-update
types: [gcp:dns/responsePolicyRule:ResponsePolicyRule]
each: localData.localDatas[*].rrdatas[*]
canonical: ip(self)
when: inputs.localData.localDatas[path[2]].type == 'AAAA'
cause: Cloud DNS returns the shortest form, and the provider compares the text.
cure: Write the address in its shortest form.
fix: {safe: true}
proof: reported
sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/8e8c8ec96202ec75d074ffe0dc3b7c0ef5085cd7]
examples:
  bad:
    - at: localData.localDatas[0].rrdatas[0]
      inputs: {localData: {localDatas: [{type: AAAA, rrdatas: ['2001:db8:0002:2000::']}]}}
  good:
    - inputs: {localData: {localDatas: [{type: AAAA, rrdatas: ['2001:db8:2:2000::']}]}}
    - inputs: {localData: {localDatas: [{type: A, rrdatas: [192.0.2.1]}]}}
