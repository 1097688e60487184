title: An address group without `purposes` is updated on every run
family: filled-in
types: [gcp:networksecurity/addressGroup:AddressGroup]
versions: '>=7.31, <7.32'
path: purposes
value: [DEFAULT]
always: true
cure: Upgrade the provider to 7.32.0 or later.
fix: {upgrade: 7.32.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c2b1243c5940f729859bf022e77e80680260e00a]
