title: A domain has settings for zone awareness or warm storage while that is off
effect: phantom-update
types: [aws:opensearch/domain:Domain, aws:elasticsearch/domain:Domain]
table:
  - {each: clusterConfig.zoneAwarenessConfig, when: "!empty(self) && !inputs.clusterConfig.?zoneAwarenessEnabled.orValue(false)"}
  # A domain that once had warm storage may still report its settings, so the state decides for one that exists.
  - each: clusterConfig.warmCount
    when: &new "isSet(self) && !inputs.clusterConfig.?warmEnabled.orValue(false) && !resource.?exists.orValue(false)"
    cure: &unlessStored Leave `{property}` out while the feature is off, unless the domain is deployed and its outputs hold this value.
    fix: {remove: true}
  - {each: clusterConfig.warmType, when: *new, cure: *unlessStored, fix: {remove: true}}
  - {compare: clusterConfig.warmCount, when: &deployed "isSet(self) && !inputs.clusterConfig.?warmEnabled.orValue(false) && self != output"}
  - {compare: clusterConfig.warmType, when: *deployed}
cause: The provider sends these settings only while their feature is on, so they are never read back.
cure: Leave `{property}` out while the feature is off.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-opensearch/pull/3
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/opensearch/func.expandClusterConfig.goindex
examples:
  bad:
    - {at: clusterConfig.zoneAwarenessConfig, inputs: {clusterConfig: {zoneAwarenessEnabled: false, zoneAwarenessConfig: {availabilityZoneCount: 2}}}}
    - {at: clusterConfig.warmCount, inputs: {clusterConfig: {warmCount: 2}}}
    - {at: clusterConfig.warmType, inputs: {clusterConfig: {warmEnabled: false, warmType: ultrawarm1.medium.search}}}
    - {at: clusterConfig.warmCount, inputs: {clusterConfig: {warmCount: 2}}, outputs: {clusterConfig: {warmCount: 0}}}
    - {at: clusterConfig.warmType, inputs: {clusterConfig: {warmType: ultrawarm1.medium.search}}, outputs: {clusterConfig: {warmType: ""}}}
  good:
    - {inputs: {clusterConfig: {warmEnabled: false, warmCount: 2}}, outputs: {}}
    - {inputs: {clusterConfig: {zoneAwarenessEnabled: true, zoneAwarenessConfig: {availabilityZoneCount: 2}, warmEnabled: true, warmCount: 2}}}
