title: A job definition with an empty environment variable is replaced on every run
effect: phantom-replace
types: [aws:batch/jobDefinition:JobDefinition]
versions: "<5.31"
each: containerProperties.environment[*]
when: self.value == ''
cause: Batch drops a variable whose value is empty, and this provider version plans to add it again.
cure: Leave the variable out, or upgrade the provider to 5.33.0 or later.
fix: {upgrade: 5.33.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/26960]
examples:
  bad:
    - {at: "containerProperties.environment[0]", version: 5.16.0, inputs: {containerProperties: {$json: {image: busybox, environment: [{name: MODE, value: ""}]}}}}
  good:
    - {version: 5.16.0, inputs: {containerProperties: {$json: {image: busybox, environment: [{name: MODE, value: fast}]}}}}
