title: A project that builds on Lambda compute is updated on every run
effect: phantom-update
types: [aws:codebuild/project:Project]
versions: ">=6, <=6.18.0"
when: self.environment.type in ['LINUX_LAMBDA_CONTAINER', 'ARM_LAMBDA_CONTAINER']
property: queuedTimeout
cause: CodeBuild keeps no queue timeout for Lambda compute, and this provider version plans to set it again.
cure: Upgrade the provider to 6.21.0 or later.
fix: {upgrade: 6.21.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/853904e2959de776342e2e4496bc79776c3a0eda
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__CodeBuild__Project.Var3LambdaCb.json
examples:
  bad:
    - {at: queuedTimeout, inputs: {environment: {type: LINUX_LAMBDA_CONTAINER}, buildTimeout: 60, queuedTimeout: 480}}
  good:
    - inputs: {environment: {type: LINUX_CONTAINER}, buildTimeout: 60, queuedTimeout: 480}
