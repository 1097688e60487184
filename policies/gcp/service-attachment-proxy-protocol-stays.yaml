title: Turning off a service attachment's proxy protocol is never applied
effect: missed-diff
types: [gcp:compute/serviceAttachment:ServiceAttachment]
# Earlier releases replace the attachment.
versions: ">=6.66, <9.31"
compare: enableProxyProtocol
when: self == false && output == true
symptom: the setting is still on, and no update will turn it off.
cause: This provider version leaves `false` out of its request, and the API keeps `true`.
cure: >-
  Upgrade the provider to 9.31.0 or later. The next update then stops the PROXY header, which breaks a backend that
  still expects it.
fix: {upgrade: 9.31.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/b011f413732dd990701622f30d25fff6ae9fad82]
examples:
  bad:
    - {at: enableProxyProtocol, inputs: {enableProxyProtocol: false}, outputs: {enableProxyProtocol: true}}
  good:
    - {inputs: {enableProxyProtocol: false}, outputs: {}}
