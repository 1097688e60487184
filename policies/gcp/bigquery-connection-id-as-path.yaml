title: An external BigQuery table whose connection is given as a path is updated on every run
effect: phantom-update
types: [gcp:bigquery/table:Table]
versions: "<6.49"
each: externalDataConfiguration.connectionId
when: "self.startsWith('projects/')"
cause: The API always returns the form `PROJECT.LOCATION.CONNECTION`, and this provider version compares the text.
cure: Write the value that the state holds, or upgrade the provider to 7.0.0 or later.
fix: {upgrade: 7.0.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/8bcedb2dc558000472d6a6e5b9104ed04d863d47
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/be18352adecca9d060e8e6e9e0448eaee83f6845
examples:
  bad:
    - at: externalDataConfiguration.connectionId
      inputs: {externalDataConfiguration: {connectionId: projects/shop/locations/us/connections/lake}}
  good:
    - inputs: {externalDataConfiguration: {connectionId: shop.us.lake}}
