title: An IoT domain configuration with no `domainName` is replaced on every run
effect: phantom-replace
types: [aws:iot/domainConfiguration:DomainConfiguration]
# The release that ended this is not known. The bound is the last one before the report.
versions: ">=6.7, <=6.72.0"
when: "!has(self.domainName)"
property: domainName
cause: IoT gives the configuration a domain that AWS manages, and this provider version plans to clear its name.
cure: Add `domainName` to `ignoreChanges`.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/41819]
examples:
  bad: [{at: domainName, inputs: {name: devices, serviceType: DATA}}]
  good: [{inputs: {name: devices, serviceType: DATA, domainName: iot.example.com}}]
