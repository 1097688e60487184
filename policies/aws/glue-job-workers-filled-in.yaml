title: A Spark job with no `workerType` is updated on every run
effect: phantom-update
types: [aws:glue/job:Job]
versions: "<6.32"
when: >-
  self.command.name == 'glueetl' && self.glueVersion.matches('^[2-9]')
  && !has(self.workerType) && !has(self.maxCapacity)
property: workerType
cause: From Glue 2.0 on, a job gets a worker type and a number of workers, and this provider version plans to remove them.
cure: Upgrade the provider to 6.32.0 or later, or copy `workerType` and `numberOfWorkers` from the outputs.
fix: {upgrade: 6.32.0}
proof: documented
sources:
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Glue__Job.GlueJobHunt0713.json
  - https://github.com/hashicorp/terraform/issues/26153
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/glue/job.go
examples:
  bad:
    - {at: workerType, inputs: {glueVersion: "4.0", command: {name: glueetl}}}
  good:
    - inputs: {glueVersion: "4.0", command: {name: glueetl}, workerType: G.1X, numberOfWorkers: 2}
    - inputs: {glueVersion: "3.0", command: {name: pythonshell}}
