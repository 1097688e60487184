title: A Cloud Run template that sets only a minimum of zero instances is updated on every run
effect: phantom-update
types: [gcp:cloudrunv2/service:Service]
versions: "<9.35"
each: template.scaling
when: "!self.exists(name, isSet(self[name]))"
cause: The provider does not send a block that holds only zeros, and the API answers with no block or with a maximum of its own.
cure: >-
  Set `maxInstanceCount` too, or remove `{property}` once the minimum of zero is deployed. Without the block, the service
  keeps whatever scaling it has.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/20399
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/14971
examples:
  bad:
    - {at: template.scaling, inputs: {template: {scaling: {minInstanceCount: 0}}}}
  good:
    - {version: 9.34.0, inputs: {template: {scaling: {minInstanceCount: 0, maxInstanceCount: 4}}}}
