title: An organization does not list the access that resource sharing turns on
effect: refresh-drift
types: [aws:organizations/organization:Organization]
when: "!('ram.amazonaws.com' in items(self.?awsServiceAccessPrincipals))"
property: awsServiceAccessPrincipals
rival:
  types: [aws:ram/sharingWithOrganization:SharingWithOrganization]
cause: Sharing adds `ram.amazonaws.com` to this list. After a refresh the organization removes it, which turns sharing off.
cure: Once sharing is on, add `ram.amazonaws.com` to the list, or add `awsServiceAccessPrincipals` to `ignoreChanges`.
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
    - {inputs: {featureSet: ALL, awsServiceAccessPrincipals: [sso.amazonaws.com, ram.amazonaws.com]}, others: *sharing}
