title: A Cloud Run service without a service account is updated on every run
family: filled-in
types: [gcp:cloudrun/service:Service]
versions: ">=6, <6.9"
path: template.spec.serviceAccountName
value: 123456789012-compute@developer.gserviceaccount.com
always: true
cause: The API fills in a default, and this provider version plans to remove it.
cure: Upgrade the provider to 6.9.0 or later.
fix: {upgrade: 6.9.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/29a1eafb3169c9da220f8f79eeccc7f12c8e9b9a]
