title: An Autonomous Database without `odbNetwork` is replaced on every run
family: filled-in
types: [gcp:oracledatabase/autonomousDatabase:AutonomousDatabase]
versions: ">=8.40, <9"
path: odbNetwork
value: projects/shop/locations/us-east4/odbNetworks/main
effect: phantom-replace
cause: The API reports the ODB network, and this provider version plans to remove it, which forces a replacement.
cure: Upgrade the provider to 9.0.0 or later.
fix: {upgrade: 9.0.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/11ecf0730058569a8e9d7cfa6553e1fc07cc53a7]
