title: Clearing a backend service's IAP client is never applied
effect: missed-diff
types: [gcp:compute/backendService:BackendService, gcp:compute/regionBackendService:RegionBackendService]
versions: <9.16
compare: iap
when: empty(self.?oauth2ClientId) && output.oauth2ClientId.trim() != ''
property: oauth2ClientId
symptom: the resource still has the old value, and no update will change it.
cause: This provider version leaves an empty client id out of its request, and the API keeps the old one.
cure: Upgrade the provider to 9.16.0 or later, where the next update clears the client. If people still sign in through it, set it in the program first.
fix: {upgrade: 9.16.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/469177587e67478f1eb70cbfb0a01af46161f391]
examples:
  bad:
    - at: iap.oauth2ClientId
      inputs: {iap: {enabled: false}}
      outputs: {iap: {enabled: false, oauth2ClientId: one.apps.googleusercontent.com}}
  good:
    - {inputs: {iap: {enabled: false}}, outputs: {}}
