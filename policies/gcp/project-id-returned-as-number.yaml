title: A project id that the API returns as a number is updated again and again
effect: phantom-update
when: self.matches('^(projects/)?[a-z][^/]*$')
table:
  - types: [gcp:cloudfunctions/function:Function]
    each: secretEnvironmentVariables[*].projectId
    cure: Use the project's number, or leave `projectId` out for the function's own project.
  - types: [gcp:cloudfunctions/function:Function]
    each: secretVolumes[*].projectId
    cure: Use the project's number, or leave `projectId` out for the function's own project.
  - types: [gcp:billing/budget:Budget]
    each: budgetFilter.projects[*]
    effect: refresh-drift
    sources: [https://github.com/terraform-google-modules/terraform-google-project-factory/issues/541]
cause: The API returns the project's number, and the provider compares it with the id as text.
cure: Use the project's number, which `organizations.getProject` gives.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/11383
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/cloudfunctions_function.html.markdown
examples:
  bad:
    - at: secretVolumes[0].projectId
      type: gcp:cloudfunctions/function:Function
      inputs: {runtime: nodejs22, secretVolumes: [{mountPath: /keys, secret: keys, projectId: shop}]}
    - {at: "budgetFilter.projects[0]", type: gcp:billing/budget:Budget, inputs: {budgetFilter: {projects: [projects/shop]}}}
    - at: secretEnvironmentVariables[0].projectId
      type: gcp:cloudfunctions/function:Function
      inputs: {secretEnvironmentVariables: [{projectId: shop}]}
  good:
    - type: gcp:cloudfunctions/function:Function
      inputs: {runtime: nodejs22, secretVolumes: [{mountPath: /keys, secret: keys, projectId: "1234"}]}
    - {type: gcp:billing/budget:Budget, inputs: {budgetFilter: {projects: [projects/1234]}}}
