title: Turning off an Apigee target server is never applied
effect: missed-diff
types: [gcp:apigee/targetServer:TargetServer]
versions: <9.21
compare: isEnabled
when: self == false && output == true
symptom: the setting is still on, and no update will turn it off.
cause: This provider version leaves `false` out of its request, and the API keeps `true`.
cure: Upgrade the provider to 9.21.0 or later. The next update then takes the server out of rotation.
fix: {upgrade: 9.21.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/11b8c9e9bf02bed7bc619565bc1daf818b994e23]
examples:
  bad:
    - {at: isEnabled, inputs: {isEnabled: false}, outputs: {isEnabled: true}}
  good:
    - {inputs: {isEnabled: false}, outputs: {}}
