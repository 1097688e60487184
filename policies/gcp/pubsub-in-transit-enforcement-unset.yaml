title: A topic whose storage policy is enforced in transit, though the program does not say so, plans to turn that off
family: filled-in
types: [gcp:pubsub/topic:Topic]
versions: ">=8.17"
path: messageStoragePolicy.enforceInTransit
value: true
given: {messageStoragePolicy: {allowedPersistenceRegions: [europe-west1]}}
symptom: the next run will try to turn the enforcement off.
cause: The API reports the enforcement as on, and the provider plans to turn it off. One update undoes a manual change, but the diff returns if Pub/Sub keeps the enforcement on.
cure: "If the enforcement is meant to stay, add `enforceInTransit: true`, which is what the topic has."
proof: reported
sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/3738]
