title: A setting that Cloudflare always returns is left out
effect: refresh-drift
table:
  - types: [cloudflare:index/d1Database:D1Database]
    versions: ">=6.2, <6.21"
    when: "!has(self.readReplication)"
    property: readReplication
    cause: A refresh stores Cloudflare's default. The next update sends null to remove it, which the API refuses.
    cure: >-
      Add `readReplication: {mode: "disabled"}`. If replication was turned on outside the program, write `auto`, since
      `disabled` turns it off.
    fix: {set: "{'mode': 'disabled'}"}
  - types: [cloudflare:index/zoneDnssec:ZoneDnssec]
    versions: ">=6"
    when: "!has(self.status)"
    property: status
    cure: >-
      Add `status: "active"`, which turns DNSSEC on if it is off. The diff ends once the registrar has the DS record.
    fix: {set: "'active'"}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone_dnssec/schema.go
      - https://github.com/cloudflare/tf-migrate/pull/236
cause: A refresh stores the value that Cloudflare reports, and the next run plans to remove it.
cure: Set `{property}`.
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/6309
  - https://github.com/cloudflare/tf-migrate/pull/319
examples:
  bad:
    - at: readReplication
      inputs: {accountId: 0123abcd, name: orders}
    - at: status
      type: cloudflare:index/zoneDnssec:ZoneDnssec
      version: 6.17.0
      inputs: {zoneId: 0123abcd}
  good:
    - inputs: {accountId: 0123abcd, name: orders, readReplication: {mode: disabled}}
    - version: 5.49.0
      inputs: {accountId: 0123abcd, name: orders}
    - type: cloudflare:index/zoneDnssec:ZoneDnssec
      version: 6.17.0
      inputs: {zoneId: 0123abcd, status: active}
