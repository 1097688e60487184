title: A cluster that lists its steps is replaced once another step has been submitted
effect: refresh-drift
severity: high
types: [aws:emr/cluster:Cluster]
compare: steps
when: size(self) > 0 && size(output) > size(self)
cause: A refresh reads every step that the cluster has run, and a change to this list replaces the cluster.
cure: Add `steps` to `ignoreChanges`. Later edits to the list then wait until the cluster is replaced.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/emr_cluster.html.markdown]
examples:
  bad:
    - {at: steps, inputs: {steps: [{name: setup}]}, outputs: {steps: [{name: setup}, {name: nightly}]}}
  good:
    - {inputs: {steps: [{name: setup}]}, outputs: {}}
