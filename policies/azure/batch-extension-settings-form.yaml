title: A Batch pool whose extension settings are not compact, sorted JSON is updated on every run
effect: phantom-update
types: [azure:batch/pool:Pool]
versions: ">=5.60"
each: extensions[*].settingsJson
# Go writes these characters as escapes.
canonical: "self.matches('[<>&\\\\\\\\]') ? self : toJson(json(self))"
cause: The provider writes the JSON back without spaces and with its keys sorted, and compares the text.
cure: Write the JSON without spaces or line breaks, and with the keys of each object in alphabetical order.
fix: {safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go#L1274-L1280"]
examples:
  bad:
    - {at: "extensions[0].settingsJson", inputs: {extensions: [{protectedSettings: "{}", settingsJson: '{"port":80,"enabled":true}'}]}}
  good:
    - inputs: {extensions: [{protectedSettings: "{}", settingsJson: '{"enabled":true,"port":80}'}]}
