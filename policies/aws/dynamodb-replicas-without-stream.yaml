title: A table with replicas and no stream plans to switch its stream off on every run
effect: phantom-update
types: [aws:dynamodb/table:Table]
versions: ">=6"
when: >-
  !empty(self.?replicas) && !self.?streamEnabled.orValue(false)
  && self.replicas.all(replica, replica.?consistencyMode.orValue('EVENTUAL') == 'EVENTUAL')
property: streamEnabled
cause: DynamoDB switches the stream on to feed the replicas, and refuses to switch it off.
cure: "Set `streamEnabled: true` and `streamViewType: NEW_AND_OLD_IMAGES`, which is what replication uses."
fix: {set: {streamEnabled: "true", streamViewType: "'NEW_AND_OLD_IMAGES'"}}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/43625]
examples:
  bad:
    - {at: streamEnabled, inputs: {replicas: [{regionName: us-west-2, consistencyMode: EVENTUAL}]}}
  good:
    - inputs: {replicas: [{regionName: us-west-2, consistencyMode: EVENTUAL}], streamEnabled: true, streamViewType: NEW_AND_OLD_IMAGES}
    - inputs: {replicas: [{regionName: us-west-2, consistencyMode: STRONG}, {regionName: us-east-2, consistencyMode: STRONG}]}
