title: An ONTAP volume that tiers its data with no `coolingPeriod` is updated on every run
family: filled-in
always: true
types: [aws:fsx/ontapVolume:OntapVolume]
versions: ">=5, <=6.30.0"
path: tieringPolicy.coolingPeriod
table:
  - {when: "self.name == 'AUTO' && !resource.?exists.orValue(false)", given: {tieringPolicy: {name: AUTO}}, value: 31}
  - {when: "self.name == 'SNAPSHOT_ONLY' && !resource.?exists.orValue(false)", given: {tieringPolicy: {name: SNAPSHOT_ONLY}}, value: 2}
  - always: false
    value: 31
    given: {tieringPolicy: {name: AUTO}}
    cure: Copy `coolingPeriod` from the outputs into the program.
    fix: false
cause: FSx fills in the policy's default period, and this provider version plans to clear it.
cure: Write the default out, which is 31 days for `AUTO` and 2 for `SNAPSHOT_ONLY`.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/fsx/ontap_volume.go, https://github.com/hashicorp/terraform-provider-aws/blob/v5.31.0/website/docs/r/fsx_ontap_volume.html.markdown]
