title: A future reservation with `autoCreatedReservationsDuration` is updated on every run
effect: phantom-update
types: [gcp:compute/futureReservation:FutureReservation]
each: autoCreatedReservationsDuration
when: "isSet(self.?seconds)"
cause: The API turns the duration into a deletion time and returns only that.
cure: Put `{property}` in `ignoreChanges`. That also hides later edits of it.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/compute/v1alpha1/computefuturereservation/fullreservation-duration/_http.log
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_future_reservation.go
examples:
  bad:
    - at: autoCreatedReservationsDuration
      inputs: {autoCreatedReservationsDuration: {seconds: "86400"}}
  good:
    - inputs: {autoCreatedReservationsDeleteTime: "2030-01-01T00:00:00Z"}
