title: A function that names its Cloud Run service is updated on every run
effect: phantom-update
types: [gcp:cloudfunctionsv2/function:Function]
versions: <9
each: serviceConfig.service
when: self != '' && !self.startsWith('projects/')
cause: The API ignores the value and returns the full name of the service that it made.
cure: Remove `serviceConfig.service`. Version 9 no longer accepts it.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/23717
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudfunctions2/resource_cloudfunctions2_function.go#L632
examples:
  bad:
    - at: serviceConfig.service
      inputs: {serviceConfig: {service: resize}}
  good:
    - inputs: {serviceConfig: {service: projects/shop/locations/us-east1/services/resize}}
