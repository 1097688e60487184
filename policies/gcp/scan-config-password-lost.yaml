title: A web security scan that signs in with an account is replaced on every run
effect: phantom-replace
types: [gcp:compute/securityScanConfig:SecurityScanConfig]
each: authentication.*
when: has(self.password) && has(inputs.authentication.googleAccount) != has(inputs.authentication.customAccount)
property: password
cause: The provider stores each account's password under the other kind of account, so the state holds an empty one. A new password forces a replacement.
cure: Put `{property}` in `ignoreChanges`. Take it out again before you change `authentication` or replace the scan, or an empty password is sent. The scan is then replaced.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/securityscanner/resource_security_scanner_scan_config.go]
examples:
  bad:
    - at: authentication.customAccount.password
      inputs: {authentication: {customAccount: {username: scanner, password: example, loginUrl: "https://example.com/login"}}}
    - at: authentication.googleAccount.password
      inputs: {authentication: {googleAccount: {username: scanner@example.com, password: example}}}
  good:
    - inputs: {displayName: shop, startingUrls: ["https://example.com"]}
