title: A PostgreSQL flexible server plans its zones back after a failover
effect: refresh-drift
types: ["azure-native:dbforpostgresql*:Server"]
versions: ">=2"
each: availabilityZone
when: self != '' && inputs.highAvailability.mode == 'ZoneRedundant'
symptom: once the server has failed over, a refresh will plan the old zones back.
cause: A failover swaps the primary's zone with the standby's, and a refresh copies both into the inputs.
cure: Add `availabilityZone` and `highAvailability.standbyAvailabilityZone` to `ignoreChanges`, and refresh before you update.
fix: {ignore: [$.availabilityZone, $.highAvailability.standbyAvailabilityZone]}
proof: documented
sources:
  - https://github.com/crossplane-contrib/provider-upjet-azure/issues/1303
  - https://github.com/pulumi/pulumi-azure-native/pull/2378
examples:
  bad:
    - at: availabilityZone
      type: azure-native:dbforpostgresql:Server
      inputs: {availabilityZone: "1", highAvailability: {mode: ZoneRedundant, standbyAvailabilityZone: "2"}}
  good:
    - {type: azure-native:dbforpostgresql:Server, inputs: {availabilityZone: "1", highAvailability: {mode: SameZone}}}
