title: An AlloyDB cluster whose backups start at midnight is updated on every run
effect: phantom-update
types: [gcp:alloydb/cluster:Cluster]
versions: "<6.61"
each: automatedBackupPolicy.weeklySchedule.startTimes[*]
when: "!self.exists(name, isSet(self[name]))"
cause: The API returns midnight as an empty object, which this provider version drops.
cure: Upgrade the provider to 6.61.0 or later. List midnight last, since those versions drop any start time that follows it.
fix: {upgrade: 6.61.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/fb9fcb290912eeb30aba9bc9064b73023af316cc
examples:
  bad:
    - at: automatedBackupPolicy.weeklySchedule.startTimes[0]
      inputs: {automatedBackupPolicy: {weeklySchedule: {startTimes: [{hours: 0}]}}}
  good:
    - inputs: {automatedBackupPolicy: {quantityBasedRetention: {count: 7}, weeklySchedule: {startTimes: [{hours: 1}]}}}
