title: A Gemini setting binding without `product` is updated on every run
family: filled-in
path: product
value: GEMINI_CODE_ASSIST
always: true
table:
  - types:
      - gcp:gemini/loggingSettingBinding:LoggingSettingBinding
      - gcp:gemini/releaseChannelSettingBinding:ReleaseChannelSettingBinding
    versions: <8.33
    cure: Upgrade the provider to 8.33.0 or later.
    fix: {upgrade: 8.33.0}
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/commit/22ceb79825ba7faf8c7f227c13bbf690191afdd8
      - https://github.com/hashicorp/terraform-provider-google-beta/commit/bc744bcebb6d4a13e3f70a84ae992428823ce647
  - types: [gcp:gemini/dataSharingWithGoogleSettingBinding:DataSharingWithGoogleSettingBinding]
    versions: <8.21
    value: GEMINI_CLOUD_ASSIST
    always: false
    cure: Upgrade the provider to 8.21.0 or later.
    fix: {upgrade: 8.21.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/013d96bee260daa2cada0e01ae526f4cb68046e5]
cause: The API fills in a product, and this provider version plans to remove it.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/22ceb79825ba7faf8c7f227c13bbf690191afdd8]
