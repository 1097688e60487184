title: A future reservation with the share type `LOCAL` is replaced on every run
effect: phantom-replace
types: [gcp:compute/futureReservation:FutureReservation]
each: shareSettings
when: "self.shareType == 'LOCAL' && empty(self.?projects) && empty(self.?projectMaps)"
cause: The API returns no share settings for a reservation that is not shared, and `shareType` cannot be changed in place.
cure: Remove `shareSettings`. A reservation is local by default.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/compute/v1alpha1/computefuturereservation/fullreservation-duration/_http.log
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_future_reservation.go#L371
examples:
  bad:
    - at: shareSettings
      inputs: {shareSettings: {shareType: LOCAL}}
  good:
    - inputs: {shareSettings: {shareType: SPECIFIC_PROJECTS, projects: ["123456789012"]}}
