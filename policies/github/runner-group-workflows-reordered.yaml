title: A runner group's workflows are stored in another order
effect: phantom-update
types: [github:index/actionsRunnerGroup:ActionsRunnerGroup]
versions: ">=5.3"
compare: selectedWorkflows
when: self != output && self.sort() == output.sort()
cause: GitHub returns the workflows in an order of its own, and the provider compares the list by position.
cure: List the workflows in the stored order.
proof: reported
sources: [https://github.com/integrations/terraform-provider-github/issues/3478]
examples:
  bad:
    - at: selectedWorkflows
      inputs: {name: deploy, selectedWorkflows: [acme/shop/.github/workflows/web.yml@refs/heads/main, acme/shop/.github/workflows/api.yml@refs/heads/main]}
      outputs: {selectedWorkflows: [acme/shop/.github/workflows/api.yml@refs/heads/main, acme/shop/.github/workflows/web.yml@refs/heads/main]}
  good:
    - inputs: {name: deploy, selectedWorkflows: [acme/shop/.github/workflows/api.yml@refs/heads/main, acme/shop/.github/workflows/web.yml@refs/heads/main]}
      outputs: {inherited: false}
