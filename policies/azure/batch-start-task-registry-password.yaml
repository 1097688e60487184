title: A Batch pool whose start task has a registry login of its own is replaced on every run
effect: phantom-replace
types: [azure:batch/pool:Pool]
versions: ">=5.22"
each: startTask.containers[0].registries[0]
when: >-
  has(self.password) && has(self.userName) && !items(inputs.?containerConfiguration.?containerRegistries).exists(r,
  has(r.userName) && r.userName.lowerAscii() == self.userName.lowerAscii() && r.registryServer.lowerAscii() == self.registryServer.lowerAscii())
property: password
cause: >-
  Azure does not return the password, and the provider looks for it only in `containerConfiguration.containerRegistries`.
  It stores an empty one, and the difference forces a replacement.
cure: >-
  List the same server, user name and password in `containerConfiguration.containerRegistries` too. That replaces the
  pool once more, and lets all of its tasks pull from the registry.
risks: [replaces-resource, widens-access]
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool.go#L305-L324"]
examples:
  bad:
    - at: startTask.containers[0].registries[0].password
      inputs:
        containerConfiguration: {type: DockerCompatible}
        startTask: &task {containers: [{imageName: setup, registries: [&login {registryServer: registry.example.com, userName: ci, password: {$secret: text}}]}]}
  good:
    - inputs: {containerConfiguration: {type: DockerCompatible, containerRegistries: [*login]}, startTask: *task}
    - inputs: {startTask: {containers: [{imageName: setup, registries: [{registryServer: registry.example.com, userAssignedIdentityId: /identities/pull}]}]}}
