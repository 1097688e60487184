title: An edit to the selection of an ECR lifecycle rule is not planned
effect: missed-diff
types: [aws:ecr/lifecyclePolicy:LifecyclePolicy]
table:
  - versions: ">=4.33, <4.36"
    each: policy.rules[*].selection
    cause: This provider version leaves each rule's `selection` out when it compares two lifecycle policies.
    cure: Set `deleteBeforeReplace`, or the replacement leaves the repository with no policy, and upgrade the provider to 4.36.0 or later. Check the hidden edits first, since they can then expire images.
    risks: [loses-data]
  - versions: ">=4.36, <6.29"
    each: policy.rules[*].selection.tagPatternList
    cause: This provider version leaves `tagPatternList` out when it compares two lifecycle policies.
    cure: Set `deleteBeforeReplace`, or the replacement leaves the repository with no policy. Then upgrade the provider to 6.32.0 or later, or change the rule's `description` with each edit. Check the hidden edits first, since they can then expire images.
    risks: [loses-data]
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/35184, https://github.com/hashicorp/terraform-provider-aws/pull/35231]
when: "!empty(self)"
cause: The provider leaves part of a rule's `selection` out when it compares two lifecycle policies.
cure: Upgrade the provider.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/2204
  - https://github.com/hashicorp/terraform-provider-aws/issues/22641
  - https://github.com/hashicorp/terraform-provider-aws/pull/22665
examples:
  bad:
    - at: policy.rules[0].selection
      version: 4.33.0
      inputs:
        repository: app
        policy:
          $json:
            rules: [{rulePriority: 1, selection: {tagStatus: any, countType: imageCountMoreThan, countNumber: 8}, action: {type: expire}}]
    - at: policy.rules[0].selection.tagPatternList
      version: 6.18.0
      inputs:
        repository: app
        policy:
          $json:
            rules:
              - rulePriority: 1
                selection: {tagStatus: tagged, tagPatternList: ["v*"], countType: imageCountMoreThan, countNumber: 8}
                action: {type: expire}
  good:
    - version: 4.36.0
      inputs:
        repository: app
        policy:
          $json:
            rules: [{rulePriority: 1, selection: {tagStatus: any, countType: imageCountMoreThan, countNumber: 8}, action: {type: expire}}]
