title: A Cloud SQL instance whose disk type is in lower case is updated on every run
effect: phantom-update
types: [gcp:sql/databaseInstance:DatabaseInstance]
versions: <6.39
each: settings.diskType
when: self in ['pd-ssd', 'pd-hdd', 'pd_ssd', 'pd_hdd']
cause: The API returns `PD_SSD` or `PD_HDD`, and this provider version compares the text.
cure: Upgrade the provider to 6.39.0 or later.
fix: {upgrade: 6.39.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/cd4e2145c14ccd6c543e235710c7d3ef37eb7095]
examples:
  bad:
    - at: settings.diskType
      inputs: {settings: {diskType: pd-ssd}}
  good:
    - inputs: {settings: {diskType: PD_SSD}}
