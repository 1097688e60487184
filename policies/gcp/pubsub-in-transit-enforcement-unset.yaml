title: A topic whose storage policy is enforced in transit, though the program does not say so, is updated on every run
family: filled-in
types: [gcp:pubsub/topic:Topic]
versions: ">=8.17"
path: messageStoragePolicy.enforceInTransit
value: true
given: {messageStoragePolicy: {allowedPersistenceRegions: [europe-west1]}}
cause: The API reports the enforcement as on, and the provider plans to turn it off.
cure: "If the enforcement is meant to stay, add `enforceInTransit: true`, which is what the topic has."
proof: reported
sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/3738]
