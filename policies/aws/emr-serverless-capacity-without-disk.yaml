title: An application whose `maximumCapacity` has no `disk` is updated on every run
effect: phantom-update
types: [aws:emrserverless/application:Application]
versions: ">=5.10, <=5.20.0"
each: maximumCapacity
when: "!has(self.disk)"
property: disk
cause: EMR Serverless fills in a disk limit, and this provider version plans to clear it.
cure: Upgrade the provider to 5.24.0 or later.
fix: {upgrade: 5.24.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/7a6e8507729a00b5df724882783762b015ffdb3d
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__EMRServerless__Application.HuntEmrApp.json
examples:
  bad:
    - {at: maximumCapacity.disk, inputs: {maximumCapacity: {cpu: 4 vCPU, memory: 16 GB}}}
  good:
    - inputs: {maximumCapacity: {cpu: 4 vCPU, memory: 16 GB, disk: 100 GB}}
