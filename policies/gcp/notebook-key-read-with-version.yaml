title: A notebook instance with a customer-managed key is replaced on every run
effect: phantom-replace
versions: <7.10
when: self.matches('/cryptoKeys/[^/]+$')
table:
  - types: [gcp:notebooks/instance:Instance]
    each: kmsKey
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/7127537d19bd7829d0eb09c16915f700827f2d71]
    examples:
      bad:
        - at: kmsKey
          inputs: {kmsKey: projects/shop/locations/us-east1/keyRings/data/cryptoKeys/main}
  - types: [gcp:workbench/instance:Instance]
    each: gceSetup.bootDisk.kmsKey
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/afb1f29f18e025392f677e538607547d8c95fe07]
    examples:
      bad:
        - at: gceSetup.bootDisk.kmsKey
          inputs: {gceSetup: {bootDisk: {kmsKey: projects/shop/locations/us-east1/keyRings/data/cryptoKeys/main}}}
  - types: [gcp:workbench/instance:Instance]
    each: gceSetup.dataDisks.kmsKey
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/afb1f29f18e025392f677e538607547d8c95fe07]
    examples:
      bad:
        - at: gceSetup.dataDisks.kmsKey
          inputs: {gceSetup: {dataDisks: {kmsKey: projects/shop/locations/us-east1/keyRings/data/cryptoKeys/main}}}
cause: The API returns the key with its version appended, and this provider version compares the text.
cure: Upgrade the provider to 7.10.0 or later.
fix: {upgrade: 7.10.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/7127537d19bd7829d0eb09c16915f700827f2d71]
examples:
  good:
    - type: gcp:notebooks/instance:Instance
      version: 7.10.0
      inputs: {kmsKey: projects/shop/locations/us-east1/keyRings/data/cryptoKeys/main}
