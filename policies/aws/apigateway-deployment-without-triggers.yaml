title: Edits to a REST API never reach a deployment that has no `triggers`
effect: missed-diff
severity: medium
types: [aws:apigateway/deployment:Deployment]
# A hash or a time in the resource's name also makes a new deployment, as one in `variables` does.
when: empty(self.?triggers) && empty(self.?variables) && !looksVersioned(resource.name) && !resource.name.matches('[0-9][0-9a-f]*$')
table:
  - versions: ">=7"
  - versions: "<7"
    when: >-
      empty(self.?triggers) && empty(self.?variables) && empty(self.?stageDescription)
      && !looksVersioned(resource.name) && !resource.name.matches('[0-9][0-9a-f]*$')
property: triggers
symptom: later edits to the API will be saved, but the stage will go on serving this snapshot.
cause: A deployment is a snapshot of the API, and is made again only when one of its own inputs changes.
cure: Put a hash of the API's `body`, or of its methods and integrations, in `triggers`. That makes a new deployment, which publishes every edit saved so far.
risks: [replaces-resource]
ignorable: false
proof: reported
sources: [https://github.com/pulumi/pulumi/issues/5849, https://github.com/pulumi/pulumi-aws/issues/471]
examples:
  bad:
    - {at: triggers, inputs: {restApi: a1b2c3d4e5}}
    - {at: triggers, version: 6.83.0, inputs: {restApi: a1b2c3d4e5, stageName: prod}}
  good:
    - inputs: {restApi: a1b2c3d4e5, triggers: {redeployment: 9f86d081}}
    - {version: 6.83.0, inputs: {restApi: a1b2c3d4e5, variables: {version: 9f86d081}}}
