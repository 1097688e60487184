title: A WAF Classic IP set with a shortened IPv6 range is updated after every refresh
effect: refresh-drift
types: [aws:wafregional/ipSet:IpSet, aws:waf/ipSet:IpSet]
each: ipSetDescriptors[*].value
when: self.contains('::')
cause: WAF Classic returns IPv6 ranges written out in full, and the provider compares them as text.
cure: Write all eight groups in full, as the `ipSetDescriptors` output does after a refresh.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/22797]
examples:
  bad:
    - {at: "ipSetDescriptors[0].value", inputs: {ipSetDescriptors: [{type: IPV6, value: "2001:db8::/32"}]}}
  good:
    - inputs: {ipSetDescriptors: [{type: IPV6, value: "2001:0db8:0000:0000:0000:0000:0000:0000/32"}, {type: IPV4, value: 192.0.2.0/24}]}
