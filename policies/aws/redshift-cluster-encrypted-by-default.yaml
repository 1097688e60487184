title: A new cluster that does not ask for encryption plans to switch it off on every run
effect: phantom-update
types: [aws:redshift/cluster:Cluster]
versions: "<7"
# A cluster from before 2025, or a restored one, may well be unencrypted.
table:
  - versions: ">=6.68, <7"
    each: encrypted
    when: self == false && !resource.?exists.orValue(false) && !has(inputs.snapshotIdentifier) && !has(inputs.snapshotArn)
  - {compare: encrypted, when: self == false && output == true}
cause: Redshift now encrypts every new cluster, and this provider version has `encrypted` false by default.
cure: Set `encrypted` to true.
fix: {set: "true"}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/42598]
examples:
  bad:
    - {at: encrypted, version: 6.83.0, inputs: {encrypted: false}}
    - {at: encrypted, inputs: {encrypted: false}, outputs: {encrypted: true}}
  good:
    - inputs: {encrypted: true}
    - {inputs: {encrypted: false}, outputs: {}}
