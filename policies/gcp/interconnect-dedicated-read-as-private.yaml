title: A dedicated interconnect is replaced on every run
effect: phantom-replace
types: [gcp:compute/interconnect:Interconnect]
versions: <7.34
each: interconnectType
when: self == 'DEDICATED'
cause: The API returns the type under its older name `IT_PRIVATE`, and this provider version compares the text.
cure: Upgrade the provider to 7.34.0 or later.
fix: {upgrade: 7.34.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/2e450932eb2eb8c014cd1a444588ccab5adbd69b]
examples:
  bad:
    - at: interconnectType
      inputs: {interconnectType: DEDICATED}
  good:
    - inputs: {interconnectType: PARTNER}
