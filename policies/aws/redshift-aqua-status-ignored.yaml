title: A cluster that turns AQUA on or off is updated on every run
effect: phantom-update
types: [aws:redshift/cluster:Cluster]
versions: ">=5.6, <6"
each: aquaConfigurationStatus
when: self in ['enabled', 'disabled']
cause: Redshift has retired this setting, and always returns `auto`.
cure: Remove `aquaConfigurationStatus`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/a923fcefb99110baa560ad9e2ee6716166b7873b
examples:
  bad:
    - {at: aquaConfigurationStatus, inputs: {aquaConfigurationStatus: enabled}}
  good:
    - inputs: {aquaConfigurationStatus: auto}
