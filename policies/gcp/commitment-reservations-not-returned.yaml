title: A commitment that attaches existing reservations is replaced on every run
effect: phantom-replace
types: [gcp:compute/regionCommitment:RegionCommitment]
versions: <9.28
each: existingReservations
when: self != ''
cause: The API does not return the value, and this provider version replaces the commitment to set it again.
cure: >-
  Put `existingReservations` in `ignoreChanges`. Release 9.28.0 ends the fault for new commitments, but still replaces a
  deployed one, whose state lacks the value.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f146a53fc1858acc626416a8dbcc6b0a8d2ffe17]
examples:
  bad:
    - at: existingReservations
      inputs: {existingReservations: projects/shop/zones/us-east1-b/reservations/gpus}
  good:
    - inputs: {existingReservations: ''}
