title: An HSTS zone setting in another shape than Cloudflare's never matches what is stored
effect: refresh-drift
types: [cloudflare:index/zoneSetting:ZoneSetting]
versions: ">=6"
each: value
table:
  - when: inputs.settingId == 'security_header' && type(self) == map && has(self.enabled)
  - when: inputs.settingId == 'security_header' && type(self) == list
    effect: missed-diff
    symptom: an edit will be reported as applied while Cloudflare keeps the old setting.
    cause: Cloudflare does not apply a list, and a refresh cannot read its answer into one, so the state keeps the list.
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/6447]
cause: Cloudflare returns one object under `strict_transport_security`, and the provider compares the value as it is written.
cure: >-
  Write `{strict_transport_security: {…}}` with `enabled`, `max_age`, `include_subdomains`, `preload` and `nosniff`.
  Check the values first, since they may not have been in force, and browsers remember them.
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/6436
examples:
  bad:
    - {at: value, inputs: {settingId: security_header, value: {enabled: true, max_age: 86400}}}
    - {at: value, inputs: {settingId: security_header, value: [{strict_transport_security: {enabled: true}}]}}
  good:
    - inputs:
        settingId: security_header
        value: {strict_transport_security: {enabled: true, max_age: 86400, include_subdomains: false, preload: false, nosniff: true}}
    - {inputs: {settingId: nel, value: {enabled: true}}}
