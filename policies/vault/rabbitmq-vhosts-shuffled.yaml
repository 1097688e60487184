title: A RabbitMQ role's virtual hosts are stored in a random order
effect: refresh-drift
types: [vault:rabbitMq/secretBackendRole:SecretBackendRole]
versions: ">=6, <7.9"
each: "*"
when: key in ['vhosts', 'vhostTopics'] && size(self) > 1
symptom: any update or refresh can store the list in another order, and the role is then updated.
cause: Vault returns the hosts as a map, which these releases turn into a list in no fixed order.
cure: Upgrade to 7.9.0 or later.
fix: {upgrade: 7.9.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/commit/2c48c8c019498ae9d5fb22b01e7a254c13bf08fa]
examples:
  bad:
    - at: vhosts
      inputs: &role {backend: rabbitmq, name: app, vhosts: [{host: /jobs, read: .*}, {host: /mail, read: .*}]}
  good:
    - {version: 7.9.0, inputs: *role}
    - inputs: {backend: rabbitmq, name: app, vhosts: [{host: /jobs, read: .*}]}
