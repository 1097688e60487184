title: A future reservation whose window is given as a duration is updated on every run
effect: phantom-update
types: [gcp:compute/futureReservation:FutureReservation]
each: timeWindow
when: has(self.duration)
property: duration
cause: The API turns the duration into `endTime` and does not return it.
cure: Give the same window as `endTime` in place of `duration`.
fix: false
proof: documented
sources:
  - https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/compute/v1alpha1/computefuturereservation/basicreservation-duration/_http.log
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_future_reservation.go#L1492
examples:
  bad:
    - at: timeWindow.duration
      inputs: {timeWindow: {startTime: '2045-01-01T00:00:00Z', duration: {seconds: '86400'}}}
  good:
    - inputs: {timeWindow: {startTime: '2045-01-01T00:00:00Z', endTime: '2045-01-02T00:00:00Z'}}
