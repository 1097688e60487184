title: A serverless application is given a parameter at its default value
effect: phantom-update
types: [aws:serverlessrepository/cloudFormationStack:CloudFormationStack]
versions: "<7.36"
compare: parameters.*
when: self != '' && output == null
cause: This provider version does not store a parameter that has its default value. The update that would add it fails.
cure: Remove the parameter, so that the application uses its default. Version 7.37.0 stores it, but only once a create or an update succeeds.
fix: {remove: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.52.0.md]
examples:
  bad:
    - {at: parameters.Memory, inputs: &app {parameters: {Memory: "128", Name: web}}, outputs: {parameters: {Name: web}}}
  good:
    - {inputs: *app, outputs: {}}
