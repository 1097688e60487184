title: A `CopyToRemote` does not copy its files to a server that was replaced
effect: missed-diff
severity: low
types: [command:remote:CopyToRemote]
versions: ">=1"
when: >-
  empty(self.?triggers)
  && dependencies.connection.exists(token,
  token.matches(':(Instance|Droplet|Server|(Linux)?VirtualMachine)$') && !token.contains(':transfer'))
property: triggers
symptom: if the server is replaced, the update will report success and copy nothing.
cause: An update copies only if the source or `remotePath` has changed. A new `connection` is merely stored.
cure: Put the server's `id` in `triggers`. The edit copies the files once more, over those on the server.
proof: documented
sources: ["https://github.com/pulumi/pulumi-command/blob/v1.1.0/provider/pkg/provider/remote/copyController.go#L106"]
examples:
  bad:
    - at: triggers
      inputs: {connection: {host: "${server.publicIp}"}, source: {$asset: app.conf}, remotePath: /etc/app.conf}
      others: &server [{name: server, type: "aws:ec2/instance:Instance", inputs: {instanceType: t3.micro}}]
  good:
    - inputs: {connection: {host: "${server.publicIp}"}, source: {$asset: app.conf}, remotePath: /etc/app.conf, triggers: ["${server.id}"]}
      others: *server
    - inputs: {connection: {host: files.example.com}, source: {$asset: app.conf}, remotePath: /etc/app.conf}
