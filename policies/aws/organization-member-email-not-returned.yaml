title: A GuardDuty or Macie member that belongs to the organization is replaced on every run
effect: phantom-replace
types: [aws:guardduty/member:Member, aws:macie2/member:Member]
table:
  - {compare: email, when: "self != '' && empty(output)"}
  - each: email
    when: "!isSet(inputs.?invite)"
    rival: {types: [aws:organizations/account:Account], join: [{uses: accountId}]}
cause: AWS returns no address for a member of the organization, and a change of address replaces the member.
cure: Add `email` and `invite` to `ignoreChanges`; the provider reads such a member as invited, and may otherwise disassociate it.
fix: {ignore: [$.email, $.invite]}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/13906
  - https://github.com/hashicorp/terraform-provider-aws/issues/29013
  - https://github.com/hashicorp/terraform-provider-aws/issues/26218
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/guardduty/func.resourceMemberRead.goindex
examples:
  bad:
    - {at: email, inputs: {accountId: "123456789012", email: ops@example.com}, outputs: {email: ""}}
    - at: email
      type: aws:macie2/member:Member
      inputs: {accountId: "${shop.id}", email: ops@example.com}
      others: [{name: shop, type: aws:organizations/account:Account, inputs: {name: shop, email: ops@example.com}}]
  good:
    - {inputs: {accountId: "123456789012", email: ops@example.com, invite: true}, outputs: {}}
