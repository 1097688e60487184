family: filled-in
types: [gcp:netapp/volume:Volume]
versions: <7.34
path: smbSettings
value: [BROWSABLE]
cure: Upgrade the provider to 7.34.0 or later.
fix: {upgrade: 7.34.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/6fa102536be10b50ecc677d40b222863b485a76b]
