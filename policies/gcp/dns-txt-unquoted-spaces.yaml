title: A TXT value with spaces and no quotes is updated on every run
effect: phantom-update
types: [gcp:dns/recordSet:RecordSet]
each: rrdatas[*]
when: inputs.type in ['TXT', 'SPF'] && self.trim().contains(' ') && !self.contains('"')
canonical: "'\"' + self + '\"'"
cause: Cloud DNS cuts the value at each space and stores the pieces as separate strings, which also changes its meaning.
cure: Put double quotes around the value, inside the string. If the spaces only split a long key, quote each piece instead.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/5497
  - https://github.com/hashicorp/terraform-provider-google/issues/4064
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dns/resource_dns_record_set.go
examples:
  bad:
    - at: rrdatas[0]
      inputs: {managedZone: main, name: _dmarc.example.com., type: TXT, rrdatas: ["v=DMARC1; p=none"]}
  good:
    - inputs: {managedZone: main, name: _dmarc.example.com., type: TXT, rrdatas: ['"v=DMARC1; p=none"']}
    - inputs: {managedZone: main, name: example.com., type: TXT, rrdatas: [site-verification=abc]}
    - inputs: {managedZone: main, name: example.com., type: MX, rrdatas: [10 mail.example.com.]}
