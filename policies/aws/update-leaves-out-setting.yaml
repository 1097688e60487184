effect: missed-diff
table:
  - id: aws-redshift-port-edit-never-sent
    title: An edit to a Redshift cluster's `port` never reaches it
    types: [aws:redshift/cluster:Cluster]
    versions: "<7.17"
    compare: port
    when: output > 0 && self != output
    cure: >-
      Upgrade the provider. The next update then moves the cluster to this port, so if its clients must keep the stored
      port, write that one instead.
    fix: {upgrade: 7.17.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.29.0.md]
    examples:
      bad: [{at: port, inputs: {port: 5440}, outputs: {port: 5439}}]
      good: [{inputs: {port: 5440}, outputs: {}}]
  - id: aws-dms-postgres-settings-edit-never-sent
    title: An edit to an endpoint's `postgresSettings` never reaches it
    types: [aws:dms/endpoint:Endpoint]
    versions: ">=6.15, <7.8"
    compare: postgresSettings.*
    when: output != null && !same(self, output)
    fix: {upgrade: 7.8.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.15.0.md]
    examples:
      bad: [{at: postgresSettings.heartbeatFrequency, inputs: {postgresSettings: {heartbeatFrequency: 2}}, outputs: {postgresSettings: {heartbeatFrequency: 5}}}]
      good: [{inputs: {postgresSettings: {heartbeatFrequency: 2}}, outputs: {}}]
symptom: the update succeeded and changed nothing, so it will be planned again.
cause: This provider version leaves the setting out of its update.
cure: Upgrade the provider.
proof: documented
