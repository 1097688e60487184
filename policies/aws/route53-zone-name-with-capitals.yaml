title: A hosted zone whose name has capitals is replaced on every run
family: respelled
effect: phantom-replace
types: [aws:route53/zone:Zone]
versions: "<=6.27.0"
path: name
canonical: self.lowerAscii()
value: Example.com
stored: example.com
cause: Route 53 stores the name in lower case, and this provider version compares it letter for letter.
cure: Write the name in lower case, which means the same.
fix: {safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/d7093afae0a0099af9f06e62ad1eef62913abec4]
