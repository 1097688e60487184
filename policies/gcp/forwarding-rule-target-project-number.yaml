title: A forwarding rule whose service attachment is named by project number is updated on every run
effect: phantom-update
types: [gcp:compute/forwardingRule:ForwardingRule]
versions: <8.13
each: target
when: self.matches('projects/[0-9]+/regions/[^/]+/serviceAttachments/')
cause: The API returns the link with the project's id, and this provider version compares the text.
cure: Upgrade the provider to 8.13.0 or later.
fix: {upgrade: 8.13.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c2891a6ef0d11e04acd2420fa901b5c8bcdb8bd4]
examples:
  bad:
    - at: target
      inputs: {target: projects/1234/regions/us-east1/serviceAttachments/api}
  good:
    - inputs: {target: projects/shop/regions/us-east1/serviceAttachments/api}
