title: A notebook instance with a customer-managed key is replaced on every run
effect: phantom-replace
types: [gcp:notebooks/instance:Instance]
versions: <7.10
each: kmsKey
when: self.matches('/cryptoKeys/[^/]+$')
cause: The API returns the key with its version appended, and this provider version compares the text.
cure: Upgrade the provider to 7.10.0 or later.
fix: {upgrade: 7.10.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/7127537d19bd7829d0eb09c16915f700827f2d71]
examples:
  bad:
    - at: kmsKey
      inputs: {kmsKey: projects/shop/locations/us-east1/keyRings/data/cryptoKeys/main}
  good:
    - version: 7.10.0
      inputs: {kmsKey: projects/shop/locations/us-east1/keyRings/data/cryptoKeys/main}
