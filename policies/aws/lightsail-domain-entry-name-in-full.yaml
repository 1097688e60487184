title: A Lightsail domain entry whose name has the domain, capitals or a final dot is replaced on every run
effect: phantom-replace
types: [aws:lightsail/domainEntry:DomainEntry]
versions: ">=6"
each: name
canonical: >-
  [self.lowerAscii().sub('\\.$', '')].map(name, name == inputs.domainName ? ''
  : name.endsWith('.' + inputs.domainName) ? name.substring(0, size(name) - size(inputs.domainName) - 1) : name)[0]
cause: The provider reads the name back in lower case and without the domain, and compares it letter for letter.
cure: Write the name in lower case and without the domain. For the domain itself, give an empty name.
fix: {safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lightsail/func.flattenDomainEntryName.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lightsail/func.resourceDomainEntryRead.goindex]
examples:
  bad:
    - {at: name, inputs: {domainName: example.com, name: www.example.com, type: A, target: 192.0.2.1}}
    - {at: name, inputs: {domainName: example.com, name: example.com, type: A, target: 192.0.2.1}}
  good:
    - inputs: {domainName: example.com, name: www, type: A, target: 192.0.2.1}
    - inputs: {domainName: example.com, name: "", type: A, target: 192.0.2.1}
