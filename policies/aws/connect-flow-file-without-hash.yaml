title: An edit to a contact flow's file is never deployed
family: fixed-name
types: [aws:connect/contactFlow:ContactFlow, aws:connect/contactFlowModule:ContactFlowModule]
path: filename
unless: [contentHash]
cause: "`filename` is a path, and the provider reads the file again only when that text or `contentHash` changes."
cure: Set `contentHash` to a hash of the file. The next update then uploads the file, over any edits made in the console.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/connect/func.resourceContactFlowUpdate.goindex
