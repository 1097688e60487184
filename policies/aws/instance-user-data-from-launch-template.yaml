title: An instance takes its user data from a launch template
effect: phantom-update
types: [aws:ec2/instance:Instance]
versions: ">=6"
when: has(self.launchTemplate) && !has(self.userData) && !has(self.userDataBase64)
property: userData
rival:
  types: [aws:ec2/launchTemplate:LaunchTemplate]
  when: "!empty(self.?userData)"
cause: The provider reads the template's user data into the instance, and then sees a change to it.
cure: Add `userData` to `ignoreChanges`. Or give the instance the same script as plain text. Any other text restarts or replaces it.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/39476, https://github.com/pulumi/pulumi-aws/issues/3449]
table:
  - rival: {join: [{uses: launchTemplate.id}]}
  - rival: {join: [{uses: launchTemplate.name}]}
examples:
  bad:
    - at: userData
      inputs: {launchTemplate: {id: "${template.id}", version: "1"}}
      others:
        - {name: template, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {imageId: ami-01, instanceType: t3.micro, userData: ZWNobyBoaQo=}}
      replay: &lab {skip: "the mock garbles a template's user data"}
    - {at: userData, inputs: {launchTemplate: {name: "${rival.name}"}}, others: [{name: rival, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {name: web, userData: ZWNobw==}}]}
  good:
    - inputs: {launchTemplate: {id: "${template.id}", version: "1"}, userData: "echo hi\n"}
      others:
        - {name: template, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {imageId: ami-01, instanceType: t3.micro, userData: ZWNobyBoaQo=}}
      replay: *lab
    - inputs: {launchTemplate: {id: "${template.id}", version: "1"}}
      others:
        - {name: template, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {imageId: ami-01, instanceType: t3.micro}}
      replay:
        needs:
          - {name: template, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {imageId: ami-12c6146b, instanceType: t3.micro}}
