title: A tag that the provider hides is added to a cluster or node pool after every refresh
effect: refresh-drift
types:
  - digitalocean:index/kubernetesCluster:KubernetesCluster
  - digitalocean:index/kubernetesNodePool:KubernetesNodePool
when: self == 'k8s' || self.startsWith('k8s:') || self.startsWith('terraform:')
table:
  - {each: "tags[*]"}
  - {types: [digitalocean:index/kubernetesCluster:KubernetesCluster], each: "nodePool.tags[*]"}
cause: The provider leaves out `k8s`, and every tag that starts with `k8s:` or `terraform:`, when it reads the tags.
cure: >-
  Remove `k8s`, which DigitalOcean adds by itself. Give any other such tag a new name, also in the firewalls and load
  balancers that select Droplets by it.
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/kubernetes.go#L664
examples:
  bad:
    - at: tags[1]
      inputs: {name: shop, tags: [shop, k8s]}
    - at: nodePool.tags[0]
      inputs: {name: shop, nodePool: {name: main, tags: [k8s:web]}}
  good:
    - inputs: {name: shop, tags: [k8s-shop, team:k8s]}
