title: A cache user or user group whose id has capitals is replaced on every run
effect: phantom-replace
versions: ">=5.43, <7.36"
canonical: self.lowerAscii()
table:
  - {types: [aws:elasticache/user:User], each: userId}
  - {types: [aws:elasticache/userGroup:UserGroup], each: userGroupId}
cause: ElastiCache stores the id in lower case, and this provider version compares it letter for letter.
cure: Write the id in lower case, as it is stored, or upgrade the provider to 7.37.0 or later.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.52.0/index/internal/service/elasticache/func.resourceUser.goindex
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
examples:
  bad:
    - {at: userId, type: aws:elasticache/user:User, inputs: {userId: appUser}}
    - {at: userGroupId, type: aws:elasticache/userGroup:UserGroup, inputs: {userGroupId: appUsers}}
  good:
    - {type: aws:elasticache/user:User, inputs: {userId: app-user, userName: appUser}}
