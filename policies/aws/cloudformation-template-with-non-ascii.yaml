title: A stack whose template has a character outside ASCII is updated on every run
effect: phantom-update
types: [aws:cloudformation/stack:Stack]
each: templateBody
when: self.matches('[^\\x00-\\x7F]')
cause: CloudFormation returns each such character as a question mark, even in a comment, and the provider stores that text.
cure: Upload the template to S3 and pass `templateUrl`, or keep it to ASCII, though editing a name in it can replace that resource. Do not ignore `templateBody`, since a later update would deploy the question marks.
proof: reported
sources:
  - https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/814
  - https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1220
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudformation/func.resourceStackRead.goindex
examples:
  bad:
    - {at: templateBody, inputs: {templateBody: "Description: Café orders\nResources: {Topic: {Type: 'AWS::SNS::Topic'}}\n"}}
  good:
    - inputs: {templateBody: "Description: Cafe orders\nResources: {Topic: {Type: 'AWS::SNS::Topic'}}\n"}
