title: A notification destination or channel gains a `source` property, which every run plans to remove
effect: phantom-update
types: [newrelic:index/notificationDestination:NotificationDestination, newrelic:index/notificationChannel:NotificationChannel]
versions: ">=5.6, <5.32.1"
each: properties
# A Slack destination can only be imported, so the provider never marks it.
when: >-
  !self.exists(p, p.key == 'source')
  && !(resource.type.endsWith('Destination') && inputs.?type.orValue('') in ['SLACK', 'SLACK_COLLABORATION'])
cause: The provider adds this property to mark what it created, and reads it back with the others.
cure: >-
  Upgrade to 5.32.1 or later, or put `{key: "source", label: "terraform-source-internal", value: "terraform"}` first in
  `properties`.
fix: {upgrade: 5.32.1}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-newrelic/issues/551
  - https://github.com/pulumi/pulumi-newrelic/issues/875
examples:
  bad:
    - {at: properties, inputs: {type: EMAIL, properties: [{key: email, value: ops@example.com}]}}
  good:
    - inputs:
        type: EMAIL
        properties: [{key: source, label: terraform-source-internal, value: terraform}, {key: email, value: ops@example.com}]
    - inputs: {type: SLACK, properties: [{key: teamName, value: shop}]}
    - {version: 5.32.1, inputs: {type: EMAIL, properties: [{key: email, value: ops@example.com}]}}
