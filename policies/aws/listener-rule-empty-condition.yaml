title: A listener rule has an empty condition
effect: refresh-drift
types: [aws:lb/listenerRule:ListenerRule, aws:alb/listenerRule:ListenerRule]
# The last release known to have the fault. Version 7 plans nothing for the empty entry, before or after a refresh.
versions: "<=6.45.0"
each: conditions[*]
when: empty(self)
cause: An empty condition is never sent to AWS, so it is added again each time the rule has been read.
cure: Remove the empty entry from `conditions`.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/38354]
examples:
  bad:
    - at: conditions[1]
      inputs: {priority: 100, conditions: [{pathPattern: {values: ["/*"]}}, {}]}
      replay: &lab
        needs:
          - {name: vpc, type: aws:ec2/vpc:Vpc, inputs: {cidrBlock: 10.0.0.0/16}}
          - {name: net, type: aws:ec2/subnet:Subnet, inputs: {vpcId: "${vpc.id}", cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}}
          - {name: net2, type: aws:ec2/subnet:Subnet, inputs: {vpcId: "${vpc.id}", cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}}
          - {name: balancer, type: aws:lb/loadBalancer:LoadBalancer, inputs: {subnets: ["${net.id}", "${net2.id}"]}}
          - name: listener
            type: aws:lb/listener:Listener
            inputs: {loadBalancerArn: "${balancer.arn}", port: 80, defaultActions: [{type: fixed-response, fixedResponse: {contentType: text/plain, statusCode: "200"}}]}
        written: {listenerArn: "${listener.arn}", actions: [{type: fixed-response, fixedResponse: {contentType: text/plain, statusCode: "200"}}]}
  good:
    - inputs: {priority: 100, conditions: [{pathPattern: {values: ["/*"]}}]}
      replay: *lab
