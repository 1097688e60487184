title: A Security Hub member that belongs to the organization is replaced on every run
effect: phantom-replace
types: [aws:securityhub/member:Member]
versions: "<7.27"
table:
  - {compare: ., property: email, when: "self.email != '' && empty(outputs.?email)"}
  - {compare: ., property: invite, when: "!self.?invite.orValue(false) && outputs.invite"}
  - when: "!isSet(self.?invite)"
    property: invite
    rival: {types: [aws:organizations/account:Account], join: [{uses: accountId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/24320]
cause: For a member of the organization AWS returns no address, and this provider version reads the member as invited.
cure: >-
  Upgrade the provider to 7.27.0 or later, and add `{property}` to the `ignoreChanges` of a deployed member. Otherwise it
  is replaced once more, which leaves the account disassociated unless `deleteBeforeReplace` is set.
risks: [replaces-resource]
fix: {upgrade: 7.27.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.42.0.md]
examples:
  bad:
    - {at: email, inputs: {accountId: "123456789012", email: ops@example.com}, outputs: {email: ""}}
    - {at: invite, inputs: {accountId: "123456789012"}, outputs: {invite: true}}
    - {at: invite, inputs: {accountId: "${shop.id}"}, others: [{name: shop, type: aws:organizations/account:Account, inputs: {name: shop, email: ops@example.com}}]}
  good:
    - {inputs: {accountId: "123456789012", invite: true}, outputs: {}}
