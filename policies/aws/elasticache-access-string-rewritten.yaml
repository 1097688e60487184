title: ElastiCache returns a user's access string in its own form
effect: phantom-update
types: [aws:elasticache/user:User, aws:memorydb/user:User]
cause: ElastiCache rewrites the access string, and the provider compares the text.
cure: Write `~*` for `allkeys` and `+@all` for `allcommands`, and put `-@all` before a list of allowed commands. The outputs show the stored form.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/20334, https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts]
table:
  - each: accessString
    when: self.matches('\\b(allkeys|allcommands)\\b') || self.contains(' +') && !self.matches('[+-]@all\\b')
  - compare: accessString
    when: output != '' && self != output
examples:
  bad:
    - at: accessString
      inputs: {userId: app, userName: app, engine: redis, accessString: on allkeys allcommands}
    - at: accessString
      inputs: {userId: app, userName: app, engine: redis, accessString: "on ~* +@read"}
      outputs: {accessString: "on ~* -@all +@read"}
    - {at: accessString, type: aws:memorydb/user:User, inputs: {accessString: "on ~* &* +@read"}}
  good:
    - inputs: {userId: app, userName: app, engine: redis, accessString: "on ~* +@all"}
      outputs: {}
