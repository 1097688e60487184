title: A Kubernetes cluster runs another version than the program names
effect: phantom-update
types: [digitalocean:index/kubernetesCluster:KubernetesCluster]
table:
  - each: version
    when: >-
      !self.contains('-do.') && !self.matches(r'^\d+\.\d+$')
    cause: The provider stores the full version that DigitalOcean chose, and compares the text.
    sources: &source
      - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/resource_kubernetes_cluster.go
  - each: version
    effect: phantom-replace
    when: self.matches(r'^\d+\.\d+$')
    cause: >-
      The provider stores the full version that DigitalOcean chose. A bare minor version counts as patch 0, so any later
      patch makes it a downgrade, which replaces the cluster.
    sources: *source
  - compare: version
    effect: phantom-replace
    # The patch and build numbers, compared as one.
    when: >-
      inputs.autoUpgrade && self.sub(r'\.\d+-do\.\d+$', '') == output.sub(r'\.\d+-do\.\d+$', '') &&
      int(self.split('-')[0].split('.')[2]) * 1000 + int(self.split('.')[3]) < int(output.split('-')[0].split('.')[2]) *
      1000 + int(output.split('.')[3])
cause: >-
  An automatic upgrade has moved the cluster on, and the provider replaces a cluster to go back to an older version.
cure: >-
  Write the full version that the cluster runs, or add `version` to `ignoreChanges`, which suits `autoUpgrade` but hides
  your later edits. A version older than the running one replaces the cluster.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/kubernetes_cluster.md
examples:
  bad:
    - at: version
      inputs: {name: main, region: ams3, version: latest}
    - at: version
      inputs: {name: main, region: ams3, version: "1.31"}
    - at: version
      inputs: {name: main, region: ams3, version: 1.31.9-do.2, autoUpgrade: true}
      outputs: {version: 1.31.10-do.0}
  good:
    - inputs: {name: main, region: ams3, version: 1.31.9-do.2, autoUpgrade: true}
      outputs: {status: running}
