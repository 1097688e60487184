title: A project sink to a log bucket of its own project, with no unique writer, changes on every run
effect: phantom-update
types: [gcp:logging/projectSink:ProjectSink]
each: uniqueWriterIdentity
when: self == false && inputs.destination.startsWith('logging.googleapis.com/')
table:
  - versions: ">=6.66"
  - versions: "<6.66"
    effect: phantom-replace
    examples:
      bad:
        - at: uniqueWriterIdentity
          inputs: {destination: logging.googleapis.com/projects/shop/locations/global/buckets/audit, uniqueWriterIdentity: false}
cause: Such a sink has no writer identity, and the provider reads anything but the shared account as a unique one.
cure: Set `uniqueWriterIdentity` to `true`, which is what the state holds.
fix: {set: "true"}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/15266
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/logging/resource_logging_project_sink.go
examples:
  bad:
    - at: uniqueWriterIdentity
      inputs: {destination: logging.googleapis.com/projects/shop/locations/global/buckets/audit, uniqueWriterIdentity: false}
  good:
    - inputs: {destination: logging.googleapis.com/projects/shop/locations/global/buckets/audit, uniqueWriterIdentity: true}
    - inputs: {destination: storage.googleapis.com/audit, uniqueWriterIdentity: false}
