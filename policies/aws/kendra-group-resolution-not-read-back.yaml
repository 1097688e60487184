title: An index with `userGroupResolutionConfiguration` is updated on every run
effect: phantom-update
types: [aws:kendra/index:Index]
versions: ">=5.10, <6"
each: userGroupResolutionConfiguration.userGroupResolutionMode
when: self == 'AWS_SSO'
cause: This provider version reads the mode into the wrong key, so it stores none.
cure: Upgrade the provider to 6.0.2 or later, and refresh.
fix: {upgrade: 6.0.2}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/2586385d3e9f3afdbc60ea761cbc6a53c762cd08
examples:
  bad:
    - {at: userGroupResolutionConfiguration.userGroupResolutionMode, inputs: {name: docs, userGroupResolutionConfiguration: {userGroupResolutionMode: AWS_SSO}}}
  good:
    - inputs: {name: docs}
