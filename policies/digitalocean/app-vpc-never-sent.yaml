title: An app's VPC is never sent, so the app is updated on every run
effect: phantom-update
types: [digitalocean:index/app:App]
versions: ">=4.50, <4.53"
each: spec.vpcs
when: "!empty(self)"
cause: These releases accept `vpcs`, but neither send it nor store it.
cure: Upgrade to 4.53.0 or later. The next update then attaches the app to the VPC.
fix: {upgrade: 4.53.0}
ignorable: false
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/commit/caafb98bfc26a3329df6e6c371c391d237800c6b
examples:
  bad:
    - {at: spec.vpcs, inputs: &app {spec: {name: site, vpcs: [{id: 5a4981aa}]}}}
  good:
    - {version: 4.53.0, inputs: *app}
    - inputs: {spec: {name: site}}
