title: A record that is not a CNAME but sets `flattenCname` is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/dnsRecord:DnsRecord, cloudflare:index/record:Record]
versions: ">=6"
each: settings.flattenCname
when: inputs.type != 'CNAME' && self == false
cause: Cloudflare returns this setting only for CNAME records, so a refresh stores null and the next run sets it again.
cure: Set `flattenCname` only on CNAME records.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/custom.go, https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_dns_record.yaml]
examples:
  bad:
    - {at: settings.flattenCname, inputs: {type: A, content: 192.0.2.1, settings: {flattenCname: false}}}
  good:
    - inputs: {type: CNAME, content: example.net, settings: {flattenCname: false}}
