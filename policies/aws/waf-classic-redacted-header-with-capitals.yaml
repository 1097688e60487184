title: A classic web ACL redacts a header whose name has capitals
effect: refresh-drift
types: [aws:waf/webAcl:WebAcl]
each: loggingConfiguration.redactedFields.fieldToMatches[*]
when: self.type == 'HEADER' && self.data != self.data.lowerAscii()
property: data
cause: WAF stores the header's name in lower case, and the provider compares it letter for letter.
cure: Write it in lower case, which means the same.
fix: {set: self.data.lowerAscii(), safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/24818]
examples:
  bad:
    - at: loggingConfiguration.redactedFields.fieldToMatches[0].data
      inputs: {loggingConfiguration: {redactedFields: {fieldToMatches: [{type: HEADER, data: Authorization}]}}}
  good:
    - inputs: {loggingConfiguration: {redactedFields: {fieldToMatches: [{type: HEADER, data: authorization}, {type: URI}]}}}
