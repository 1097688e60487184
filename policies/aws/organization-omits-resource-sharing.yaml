title: An organization does not list the access that resource sharing turns on
effect: refresh-drift
types: [aws:organizations/organization:Organization]
when: "!isSet(self.?returnOrganizationOnly) && !('ram.amazonaws.com' in items(self.?awsServiceAccessPrincipals))"
property: awsServiceAccessPrincipals
rival:
  types: [aws:ram/sharingWithOrganization:SharingWithOrganization]
cause: Sharing adds `ram.amazonaws.com` to this list. After a refresh the organization removes it, which turns sharing off.
cure: Add `awsServiceAccessPrincipals` to `ignoreChanges`, which also hides your own later edits to the list.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ram/func.findSharingWithOrganization.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/organizations/func.resourceOrganizationUpdate.goindex
examples:
  bad:
    - at: awsServiceAccessPrincipals
      inputs: {featureSet: ALL, awsServiceAccessPrincipals: [sso.amazonaws.com]}
      others: &sharing [{name: sharing, type: aws:ram/sharingWithOrganization:SharingWithOrganization, inputs: {}}]
  good:
    - {note: The provider does not read the list., inputs: {featureSet: ALL, returnOrganizationOnly: true}, others: *sharing}
    - {inputs: {featureSet: ALL, awsServiceAccessPrincipals: [sso.amazonaws.com, ram.amazonaws.com]}, others: *sharing}
