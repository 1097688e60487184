title: A refresh makes a security group delete the rules that EMR added to it
effect: refresh-drift
types: [aws:ec2/securityGroup:SecurityGroup]
# A program with an ICMP rule or a rule for the group itself may have listed EMR's rules.
when: size(self.ingress) > 0 && self.ingress.all(rule, !(rule.protocol in ['icmp', '1']) && !isSet(rule.?self))
property: ingress
rival:
  types: [aws:emr/cluster:Cluster]
table:
  - rival: {join: [{refers: ec2Attributes.emrManagedMasterSecurityGroup}]}
  - rival: {join: [{refers: ec2Attributes.emrManagedSlaveSecurityGroup}]}
symptom: an update after a refresh will delete the rules that let the cluster's nodes reach each other, until EMR adds them again.
cause: EMR adds its own rules to the groups that it manages, and `ingress` claims to be the whole list.
cure: Add `ingress` to `ignoreChanges`. That also hides your own later edits to it, so a rule that you remove stays open.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/website/docs/r/emr_cluster.html.markdown
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/ec2/vpc_security_group_test.go
examples:
  bad:
    - at: ingress
      inputs: &ssh {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.0.0.0/16], self: false}]}
      others:
        - &primary {name: jobs, type: aws:emr/cluster:Cluster, inputs: {ec2Attributes: {emrManagedMasterSecurityGroup: "${subject.id}"}}}
    - at: ingress
      inputs: *ssh
      others:
        - {name: jobs, type: aws:emr/cluster:Cluster, inputs: {ec2Attributes: {emrManagedSlaveSecurityGroup: "${subject.id}"}}}
  good:
    - {inputs: *ssh, ignoreChanges: [ingress], others: [*primary]}
    - {inputs: {description: Nodes}, others: [*primary]}
    - note: EMR leaves additional groups alone.
      inputs: *ssh
      others:
        - {name: jobs, type: aws:emr/cluster:Cluster, inputs: {ec2Attributes: {additionalMasterSecurityGroups: "${subject.id}"}}}
