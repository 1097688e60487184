title: A value that the API returns in another spelling changes on every run
effect: phantom-update
table:
  - types: [gcp:compute/resourcePolicy:ResourcePolicy]
    versions: "<7.32"
    effect: phantom-replace
    each: snapshotSchedulePolicy.schedule.**.startTime
    when: "!('weeklySchedule' in path)"
    canonical: self.sub('^([0-9]):', '0${1}:')
    cause: The API writes the hour with two digits, and this provider version cannot change a policy in place.
    examples:
      bad:
        - at: snapshotSchedulePolicy.schedule.dailySchedule.startTime
          inputs: {snapshotSchedulePolicy: {schedule: {dailySchedule: {daysInCycle: 1, startTime: "4:00"}}}}
  - types: [gcp:compute/resourcePolicy:ResourcePolicy]
    versions: ">=7.32, <8.1"
    each: snapshotSchedulePolicy.schedule.**.startTime
    when: "!('weeklySchedule' in path)"
    canonical: self.sub('^([0-9]):', '0${1}:')
    cause: The API writes the hour with two digits, and the provider compares the text.
  - types: [gcp:storage/bucket:Bucket]
    versions: "<7.29"
    effect: phantom-replace
    each: customPlacementConfig.dataLocations[*]
    canonical: self.upperAscii()
    cause: The API returns regions in upper case, and a bucket's placement cannot be changed in place.
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md]
  - types:
      - gcp:logging/projectSink:ProjectSink
      - gcp:logging/folderSink:FolderSink
      - gcp:logging/organizationSink:OrganizationSink
      - gcp:logging/billingAccountSink:BillingAccountSink
    versions: "<8.6"
    each: exclusions[*].filter
    canonical: self.trim()
    cause: The API trims the white space around a filter, and the provider compares the text.
  - types: [gcp:chronicle/rule:Rule]
    versions: "<9.31"
    each: text
    canonical: "self.endsWith('\\n') ? self : self + '\\n'"
    cause: The API ends every rule with a line break, and the provider compares the text.
cause: The API rewrites the value, and the provider compares the text.
cure: Write the value as the API does, or upgrade the provider.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
examples:
  bad:
    - at: snapshotSchedulePolicy.schedule.dailySchedule.startTime
      type: gcp:compute/resourcePolicy:ResourcePolicy
      version: 8.0.0
      inputs: {snapshotSchedulePolicy: {schedule: {dailySchedule: {daysInCycle: 1, startTime: "4:00"}}}}
    - at: customPlacementConfig.dataLocations[0]
      type: gcp:storage/bucket:Bucket
      version: 7.28.0
      inputs: {location: US, customPlacementConfig: {dataLocations: [us-east1, US-WEST1]}}
    - at: exclusions[0].filter
      type: gcp:logging/projectSink:ProjectSink
      version: 8.5.0
      inputs: &sink {exclusions: [{name: debug, filter: "severity=DEBUG\n"}]}
    - {at: text, type: gcp:chronicle/rule:Rule, version: 9.30.0, inputs: {text: "rule logins {}"}}
  good:
    - type: gcp:compute/resourcePolicy:ResourcePolicy
      version: 8.0.0
      inputs: {snapshotSchedulePolicy: {schedule: {dailySchedule: {daysInCycle: 1, startTime: "04:00"}}}}
    - {type: gcp:logging/projectSink:ProjectSink, version: 8.5.0, inputs: {exclusions: [{name: debug, filter: severity=DEBUG}]}}
    - {type: gcp:logging/projectSink:ProjectSink, version: 8.6.0, inputs: *sink}
