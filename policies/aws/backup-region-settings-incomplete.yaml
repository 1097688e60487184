title: Backup region settings that leave out a service are updated on every run
effect: phantom-update
types: [aws:backup/regionSettings:RegionSettings]
each: resourceTypeOptInPreference
# The full list differs by region. These are offered wherever AWS Backup is.
when: "['Aurora', 'DynamoDB', 'EBS', 'EC2', 'RDS'].exists(service, !(service in self))"
cause: AWS Backup returns every service that the region supports, and the provider plans to remove those that the program lacks.
cure: List every service that `aws backup describe-region-settings` shows, with its present value. False would stop that service's backups.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/backup/func.resourceRegionSettingsRead.goindex
  - https://github.com/hashicorp/terraform-provider-aws/issues/30881
examples:
  bad:
    - {at: resourceTypeOptInPreference, inputs: {resourceTypeOptInPreference: {EBS: true, S3: true}}}
  good:
    - inputs: {resourceTypeOptInPreference: {Aurora: true, DynamoDB: true, EBS: true, EC2: true, EFS: true, RDS: true, S3: true}}
