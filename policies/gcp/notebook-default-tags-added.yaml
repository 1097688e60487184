title: A notebook instance that sets its own tags or scopes is replaced on every run
effect: phantom-replace
types: [gcp:notebooks/instance:Instance]
versions: <7.15
table:
  - each: tags
    when: size(self) > 0 && !('deeplearning-vm' in self && 'notebook-instance' in self)
    examples:
      bad:
        - at: tags
          inputs: {tags: [ssh]}
  - versions: <7.10
    each: serviceAccountScopes
    when: size(self) > 0 && !('https://www.googleapis.com/auth/cloud-platform' in self && 'https://www.googleapis.com/auth/userinfo.email' in self)
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/7127537d19bd7829d0eb09c16915f700827f2d71]
    examples:
      bad:
        - at: serviceAccountScopes
          inputs: {serviceAccountScopes: ['https://www.googleapis.com/auth/bigquery']}
cause: The service adds entries of its own to the list, and this provider version replaces the instance to remove them.
cure: Upgrade the provider to 7.15.0 or later.
fix: {upgrade: 7.15.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/1a3d3b6bedadc7728dd1cf93dfd7c5f95c50d6ed]
examples:
  good:
    - version: 7.14.0
      inputs: {tags: [deeplearning-vm, notebook-instance]}
