title: Turning on a sink's `includeChildren` is never applied
effect: missed-diff
types: [gcp:logging/folderSink:FolderSink, gcp:logging/organizationSink:OrganizationSink]
versions: ">=7.21, <9.7"
compare: includeChildren
when: self == true && output == false
symptom: the sink still leaves out the logs of child resources, and no update will change that.
cause: This provider version leaves the setting out of its update.
cure: Upgrade the provider to 9.7.0 or later.
fix: {upgrade: 9.7.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/03e4f996bd39d03e0deb995bf7eaec785ef222fa
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/0dc9aa90b0fb99e0b26507d10bec51a7f2442daa
examples:
  bad:
    - {at: includeChildren, inputs: {includeChildren: true}, outputs: {includeChildren: false}}
  good:
    - {inputs: {includeChildren: true}, outputs: {}}
