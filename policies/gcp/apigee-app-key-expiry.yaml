title: A developer app whose key expires is replaced on every run
effect: phantom-replace
types: [gcp:apigee/developerApp:DeveloperApp]
versions: <9.28
each: keyExpiresIn
when: self != '-1'
cause: This provider version reads the key's end time back as its lifetime, which cannot be changed in place.
cure: Upgrade the provider to 9.28.0 or later. A deployed app is replaced once more, with new keys, since its state still holds the end time.
risks: [replaces-resource]
fix: {upgrade: 9.28.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/70896ca290faad7313ec482ceee3e17d033276b9]
examples:
  bad:
    - {at: keyExpiresIn, inputs: {keyExpiresIn: "86400000"}}
  good:
    - {inputs: {keyExpiresIn: "-1"}}
