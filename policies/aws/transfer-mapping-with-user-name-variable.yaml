title: A home directory mapping that holds the user name variable is updated on every run
effect: phantom-update
types: [aws:transfer/user:User]
each: homeDirectoryMappings[*].target
when: self.matches('[$][{]Transfer:UserName[}]')
canonical: self.sub('[$][{]Transfer:UserName[}]', inputs.userName)
cause: Transfer Family puts the user's name in place of the variable before it stores the mapping.
cure: Write the user's name in the target.
fix: {safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27012
  - https://github.com/cloudposse/terraform-aws-transfer-sftp/issues/20
examples:
  bad:
    - {at: "homeDirectoryMappings[0].target", inputs: {userName: ada, homeDirectoryMappings: [{entry: /, target: "/files/${Transfer:UserName}"}]}}
  good:
    - inputs: {userName: ada, homeDirectoryMappings: [{entry: /, target: /files/ada}]}
