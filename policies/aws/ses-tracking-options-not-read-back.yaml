title: A configuration set with `trackingOptions` is updated on every run
effect: phantom-update
types: [aws:ses/configurationSet:ConfigurationSet]
versions: ">=5.11, <=6.18.0"
each: trackingOptions
when: "!empty(self.?customRedirectDomain)"
cause: This provider version does not ask SES for the tracking options, so it stores none.
cure: Upgrade the provider to 6.21.0 or later, and refresh.
fix: {upgrade: 6.21.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/e4f62a04691a4f7304af9195707bcaa674b0b091]
examples:
  bad: [{at: trackingOptions, inputs: {name: mail, trackingOptions: {customRedirectDomain: links.example.com}}}]
  good: [{inputs: {name: mail}}]
