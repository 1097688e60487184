title: Two private service connections of one network overwrite each other's ranges
family: declared-twice
types: [gcp:servicenetworking/connection:Connection]
key: [network, service]
path: reservedPeeringRanges
value: [sql]
stored: [redis]
rival:
  pair: >-
    self.reservedPeeringRanges.exists(range, !(range in rival.reservedPeeringRanges))
    || rival.reservedPeeringRanges.exists(range, !(range in self.reservedPeeringRanges))
table:
  - versions: <7
  - versions: ">=7"
    when: self.updateOnCreationFail == true
    given: {updateOnCreationFail: true}
cause: A network has one connection to a service, and each of these resources replaces its list of ranges.
cure: List all ranges in one connection. Deploy `retainOnDelete` on the other before you remove it, because deleting either one deletes the peering.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/9092
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/servicenetworking/resource_service_networking_connection.go#L162
examples:
  good:
    - note: The two agree in their ranges.
      inputs: {network: main, service: servicenetworking.googleapis.com, reservedPeeringRanges: [sql], updateOnCreationFail: true}
      others:
        - name: other
          type: gcp:servicenetworking/connection:Connection
          inputs: {network: main, service: servicenetworking.googleapis.com, reservedPeeringRanges: [sql]}
