title: A replicator that copies new topics but not their access lists is updated on every run
effect: phantom-update
types: [aws:msk/replicator:Replicator]
versions: ">=6.7, <=6.24.0"
each: replicationInfoList.topicReplications[*]
when: self.detectAndCopyNewTopics && self.copyAccessControlListsForTopics == false
property: detectAndCopyNewTopics
cause: This provider version stores the value of `copyAccessControlListsForTopics` as `detectAndCopyNewTopics`.
cure: Upgrade the provider to 6.27.0 or later, and refresh.
fix: {upgrade: 6.27.0}
proof: documented
sources: [https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/kafka/replicator.go]
examples:
  bad:
    - {at: "replicationInfoList.topicReplications[0].detectAndCopyNewTopics", inputs: {replicationInfoList: {topicReplications: [{detectAndCopyNewTopics: true, copyAccessControlListsForTopics: false}]}}}
  good:
    - inputs: {replicationInfoList: {topicReplications: [{detectAndCopyNewTopics: true, copyAccessControlListsForTopics: true}]}}
