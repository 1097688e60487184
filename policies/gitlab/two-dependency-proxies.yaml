family: declared-twice
types: [gitlab:index/groupDependencyProxy:GroupDependencyProxy]
key: [group]
path: enabled
value: true
stored: false
proof: documented
sources: [https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/group_dependency_proxy.md]
