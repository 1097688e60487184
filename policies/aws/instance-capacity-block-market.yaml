title: An instance in a capacity block differs on every run
effect: phantom-replace
types: [aws:ec2/instance:Instance]
versions: "<7.36"
each: instanceMarketOptions.marketType
when: self == 'capacity-block'
cause: This provider version reads the market options back only for a Spot instance, and a change to them replaces the instance.
cure: Upgrade the provider to 7.37.0 or later, and refresh before the next update, or the instance is replaced once more.
fix: {upgrade: 7.37.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.53.0.md]
examples:
  bad:
    - {at: instanceMarketOptions.marketType, inputs: {instanceMarketOptions: {marketType: capacity-block}}}
  good:
    - {inputs: {instanceMarketOptions: {marketType: spot}}}
