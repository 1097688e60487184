title: A test's `httpVersion` is given in its request, where it is never sent
effect: phantom-update
types: [datadog:index/syntheticsTest:SyntheticsTest]
versions: ">=4.30, <5.1"
each: requestDefinition.httpVersion
when: "!empty(self) && inputs.type == 'api'"
cause: The provider takes the version from `optionsList` alone, and reads this one back empty.
cure: Remove `requestDefinition.httpVersion`. To have the test use that version, set `optionsList.httpVersion`.
fix: {remove: true}
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/commit/ec194c20a1d3df79ec6d53bdfb6ec9f80fd4ef58]
examples:
  bad:
    - {at: requestDefinition.httpVersion, inputs: {type: api, requestDefinition: {method: GET, httpVersion: http2}}}
  good:
    - inputs: {type: api, requestDefinition: {method: GET}, optionsList: {tickEvery: 60, httpVersion: http2}}
