title: An HDFS location with Kerberos and no `qopConfiguration` is updated on every run
effect: phantom-update
types: [aws:datasync/locationHdfs:LocationHdfs]
versions: ">=5, <=6.27.0"
when: self.authenticationType == 'KERBEROS' && !has(self.qopConfiguration)
property: qopConfiguration
cause: DataSync fills in the protection settings of a Kerberos location, and this provider version plans to remove them.
cure: Upgrade the provider to 6.29.0 or later.
fix: {upgrade: 6.29.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/9398d9cf5b5b59ed924a5762b35b790d32e623ee
examples:
  bad:
    - {at: qopConfiguration, inputs: {authenticationType: KERBEROS}}
  good:
    - inputs: {authenticationType: SIMPLE}
    - inputs: {authenticationType: KERBEROS, qopConfiguration: {dataTransferProtection: PRIVACY, rpcProtection: PRIVACY}}
