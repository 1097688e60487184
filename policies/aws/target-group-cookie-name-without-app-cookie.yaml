title: A target group names a cookie while its stickiness is not `app_cookie`
effect: phantom-update
types: [aws:lb/targetGroup:TargetGroup, aws:alb/targetGroup:TargetGroup]
table:
  - {versions: ">=6.21", each: stickiness, when: "self.type == 'lb_cookie' && self.cookieName != ''"}
  # These versions read back the name of an earlier `app_cookie`, which the program must then keep.
  - versions: "<6.21"
    each: stickiness
    when: self.type == 'lb_cookie' && self.cookieName != '' && !resource.?exists.orValue(false)
    cure: Remove `cookieName`, unless the group is deployed and its outputs hold this name.
    fix: {remove: true}
  - {versions: "<6.21", compare: stickiness, when: "self.type == 'lb_cookie' && self.cookieName != '' && empty(output.?cookieName)"}
property: cookieName
cause: The load balancer names its own cookie, so the provider neither sends nor reads this one.
cure: Remove `cookieName`.
fix: {remove: true, safe: true}
proof: reproduced
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.flattenTargetGroupStickinessAttributes.goindex
examples:
  bad:
    - {at: stickiness.cookieName, inputs: {port: 80, protocol: HTTP, stickiness: {type: lb_cookie, cookieName: session}}, replay: &lab {needs: [{name: vpc, type: aws:ec2/vpc:Vpc, inputs: {cidrBlock: 10.0.0.0/16}}], written: {vpcId: "${vpc.id}"}}}
    - {at: stickiness.cookieName, version: 6.15.0, inputs: &named {port: 80, protocol: HTTP, stickiness: {type: lb_cookie, cookieName: session}}}
    - {at: stickiness.cookieName, version: 6.15.0, inputs: *named, outputs: {stickiness: {type: lb_cookie, cookieName: ""}}}
  good:
    - {note: The group used an application cookie before., version: 6.15.0, inputs: *named, outputs: {}}
    - {inputs: {port: 80, protocol: HTTP, stickiness: {type: app_cookie, cookieName: session}}, replay: *lab}
