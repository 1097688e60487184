title: A network zone's single address is read back as a range
effect: refresh-drift
types: [okta:network/zone:Zone]
versions: ">=4.11.1, <6.6"
when: self.matches(r'^\d+\.\d+\.\d+\.\d+$')
canonical: self + '-' + self
table:
  - each: gateways[*]
    examples:
      bad: [{at: "gateways[0]", inputs: {type: IP, gateways: [192.0.2.1]}}]
      good: [{inputs: {type: IP, gateways: [192.0.2.1-192.0.2.1, 198.51.100.0/24]}}]
  - each: proxies[*]
    examples:
      bad: [{at: "proxies[0]", inputs: {type: IP, proxies: [192.0.2.1]}}]
  # Older releases store a set as it is read back, even without a refresh.
  - each: gateways[*]
    versions: ">=4, <4.11.1"
    effect: phantom-update
    examples:
      bad: [{at: "gateways[0]", inputs: {type: IP, gateways: [192.0.2.1]}}]
  - each: proxies[*]
    versions: ">=4, <4.11.1"
    effect: phantom-update
    examples:
      bad: [{at: "proxies[0]", inputs: {type: IP, proxies: [192.0.2.1]}}]
cause: Okta stores one address as a range that starts and ends with it.
cure: >-
  Write the address as such a range while the provider is older than 6.6.0. Later releases read it back as one address,
  so undo this when you upgrade.
proof: documented
sources: [https://github.com/okta/terraform-provider-okta/commit/a46564f71fa37d453c458b7247a1dd1f9ee1fce8]
