title: A CodeCatalyst repository with a `description` is updated on every run
effect: phantom-update
types: [aws:codecatalyst/sourceRepository:SourceRepository]
versions: ">=6"
each: description
when: self != '' && !resource.?exists.orValue(false)
cause: The provider leaves `description` out when it creates the repository, and its update only tries to create it again.
cure: Leave `description` out.
fix: {remove: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codecatalyst/func.resourceSourceRepositoryCreate.goindex]
examples:
  bad: [{at: description, inputs: {spaceName: shop, projectName: web, description: The storefront}}]
  good:
    - inputs: {spaceName: shop, projectName: web}
    - note: An imported repository has its description.
      inputs: {spaceName: shop, projectName: web, description: The storefront}
      outputs: {}
