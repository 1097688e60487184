title: A Salesforce connection profile with an OAuth client is updated on every run
effect: phantom-update
types: [gcp:datastream/connectionProfile:ConnectionProfile]
versions: "<9.15"
each: salesforceProfile.oauth2ClientCredentials.clientId
when: "self != ''"
cause: This provider version looks for the client id under the wrong key of the API's response.
cure: Upgrade the provider to 9.15.0 or later.
fix: {upgrade: 9.15.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/d34483577a01a406f5dd35434215ea1195c03420
examples:
  bad:
    - at: salesforceProfile.oauth2ClientCredentials.clientId
      inputs: {salesforceProfile: {domain: example.my.salesforce.com, oauth2ClientCredentials: {clientId: reader}}}
  good:
    - inputs: {salesforceProfile: {domain: example.my.salesforce.com, userCredentials: {username: reader}}}
