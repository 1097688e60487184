title: A certificate pack that leaves out the zone's own name is replaced again and again
effect: refresh-drift
severity: high
types: [cloudflare:index/certificatePack:CertificatePack]
# From version 6.2 on, the provider keeps the hosts that the state holds.
versions: ">=5.32, <6"
property: hosts
table:
  - when: &wildcards size(self.hosts) > 0 && self.hosts.all(host, host.startsWith('*.'))
  - when: &named self.hosts.exists(host, !host.startsWith('*.'))
    rival: &apex
      types: [cloudflare:index/zone:Zone]
      join: [{uses: zoneId}]
      pair: "!self.hosts.exists(host, host.lowerAscii() == rival.zone.lowerAscii())"
  - compare: "."
    when: &gained >-
      self.hosts.all(host, host in output.hosts)
      && output.hosts.exists(apex, !(apex in self.hosts) && self.hosts.all(host, host.endsWith('.' + apex)))
  # These releases store the hosts that they read back after creating the pack.
  - versions: &early ">=5, <5.32"
    effect: phantom-replace
    when: *wildcards
    symptom: &always the certificates will be replaced on every run.
  - {versions: *early, effect: phantom-replace, when: *named, rival: *apex, symptom: *always}
  - {versions: *early, effect: phantom-replace, compare: ".", when: *gained, symptom: *always}
symptom: the certificates will be replaced after every refresh.
cause: Cloudflare adds the zone's name to every pack, and any difference in `hosts` orders a new one.
cure: Add the zone's name to `hosts`. Refresh a deployed pack before the next update, or the longer list replaces it.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/2171
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_certificate_pack.go#L117
examples:
  bad:
    - {at: hosts, inputs: {hosts: ["*.api.example.com"]}}
    - at: hosts
      inputs: {zoneId: "${site.id}", hosts: [api.example.com]}
      others: &zone [{name: site, type: cloudflare:index/zone:Zone, inputs: {zone: example.com}}]
    - {at: hosts, inputs: {hosts: [api.example.com]}, outputs: {hosts: [example.com, api.example.com]}}
    - {at: hosts, version: 5.31.0, inputs: {hosts: ["*.api.example.com"]}}
    - {at: hosts, version: 5.31.0, inputs: {zoneId: "${site.id}", hosts: [api.example.com]}, others: *zone}
    - {at: hosts, version: 5.31.0, inputs: {hosts: [api.example.com]}, outputs: {hosts: [example.com, api.example.com]}}
  good:
    - {inputs: {zoneId: "${site.id}", hosts: [example.com, "*.api.example.com"]}, others: *zone}
    - {inputs: {hosts: [api.example.com, example.com]}, outputs: {hosts: [example.com, api.example.com]}}
