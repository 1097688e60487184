title: A new cluster that does not ask for encryption is created with it, and the next update switches it off
effect: phantom-update
types: [aws:redshift/cluster:Cluster]
versions: "<7"
# A cluster from before 2025, or a restored one, may well be unencrypted.
table:
  - versions: ">=6.68, <7"
    each: encrypted
    when: self == false && !resource.?exists.orValue(false) && !has(inputs.snapshotIdentifier) && !has(inputs.snapshotArn)
  - {compare: encrypted, when: self == false && output == true}
symptom: previews will plan to switch encryption off, and applying that decrypts the cluster.
cause: Redshift now encrypts every new cluster, and this provider version has `encrypted` false by default.
cure: Set `encrypted` to true, unless you mean to decrypt the cluster.
fix: {set: "true"}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/42598
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/redshift/func.resourceClusterCreate.goindex
examples:
  bad:
    - {at: encrypted, version: 6.83.0, inputs: {encrypted: false}}
    - {at: encrypted, inputs: {encrypted: false}, outputs: {encrypted: true}}
  good:
    - inputs: {encrypted: true}
    - {inputs: {encrypted: false}, outputs: {}}
