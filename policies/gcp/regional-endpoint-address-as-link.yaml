title: A regional endpoint that names its address by a link is replaced on every run
effect: phantom-replace
types: [gcp:networkconnectivity/regionalEndpoint:RegionalEndpoint]
versions: <9.29
each: address
when: self.contains('/addresses/')
cause: The API returns the IP address in place of the link, and the address cannot be changed in place.
cure: Upgrade the provider to 9.29.0 or later. A deployed endpoint's state still holds the IP address, so it is replaced once more unless you put `address` in `ignoreChanges`.
risks: [replaces-resource]
fix: {upgrade: 9.29.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/4d96be4342114824cf8ac9e398ab7783f0b51186]
examples:
  bad:
    - {at: address, inputs: {address: projects/shop/regions/us-east1/addresses/api}}
  good:
    - {inputs: {address: "10.0.0.5"}}
