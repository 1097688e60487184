title: A CloudFormation stack is given a `NoEcho` parameter
effect: phantom-update
types: [aws:cloudformation/stack:Stack]
cause: CloudFormation returns `****` for a `NoEcho` parameter, and the provider stores that.
cure: Have the template read the secret from Secrets Manager. `ignoreChanges` also ends the diff, but a later update then sends `****`.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/29405
  - https://github.com/pulumi/pulumi-aws/issues/2492
table:
  - each: parameters.*
    when: yaml(inputs.templateBody).Parameters[key].NoEcho in [true, 'true']
  - compare: parameters.*
    when: output == '****'
  - types: [aws:serverlessrepository/cloudFormationStack:CloudFormationStack]
    versions: "<7.36"
    cure: Upgrade the provider to 7.37.0 or later.
    fix: {upgrade: 7.37.0}
    compare: parameters.*
    when: output == '****'
    sources: [https://github.com/hashicorp/terraform-provider-aws/pull/46748]
examples:
  bad:
    - at: parameters.ApiKey
      inputs:
        templateBody: {$json: {Parameters: {ApiKey: {Type: String, NoEcho: true}}, Resources: {Queue: {Type: "AWS::SQS::Queue"}}}}
        parameters: {ApiKey: {$secret: example}}
      replay: {skip: "the mock does not mask `NoEcho` parameters"}
    - at: parameters.ApiKey
      inputs: {templateUrl: "https://example.com/forwarder.yaml", parameters: {ApiKey: example}}
      outputs: {parameters: {ApiKey: "****"}}
      replay: {skip: "its template is outside the lab"}
    - {at: parameters.Token, type: aws:serverlessrepository/cloudFormationStack:CloudFormationStack, version: 7.30.0, inputs: {parameters: {Token: abc}}, outputs: {parameters: {Token: "****"}}}
  good:
    - inputs:
        templateBody: {$json: {Parameters: {Stage: {Type: String}}, Resources: {Queue: {Type: "AWS::SQS::Queue"}}}}
        parameters: {Stage: test}
      outputs: {}
