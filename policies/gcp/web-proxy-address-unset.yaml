title: A Secure Web Proxy without `addresses` is replaced on every run
family: filled-in
effect: phantom-replace
types: [gcp:networkservices/gateway:Gateway]
versions: '>=6.59, <7.7'
path: addresses
value: [10.128.0.99]
always: true
when: inputs.type == 'SECURE_WEB_GATEWAY'
given: {type: SECURE_WEB_GATEWAY}
cause: The service picks an address from the subnet, and this provider version replaces the gateway to remove it.
cure: Upgrade the provider to 7.7.0 or later.
fix: {upgrade: 7.7.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/16922
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/dc0ad552e3f825716c27db27b3fd750fec60d3c7
examples:
  good:
    - inputs: {type: OPEN_MESH}
