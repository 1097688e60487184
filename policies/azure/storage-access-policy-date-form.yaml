title: A stored access policy whose dates lack seven decimal places is updated again and again
effect: refresh-drift
types: [azure:storage/share:Share, azure:storage/table:Table]
each: acls[*].accessPolicies[*].*
when: key in ['start', 'expiry'] && !has(inputs.storageAccountId) && self.matches('^[0-9-]{10}T[0-9:]{8}([.][0-9]{1,6})?Z$')
canonical: self.sub('(:[0-9]{2})Z$', '${1}.Z').sub('Z$', '0000000').sub('([.][0-9]{7})[0-9]*$', '${1}Z')
cause: The storage service returns each date with seven decimal places, and the provider compares the text.
cure: Write the date with seven decimal places, as in `2030-01-31T12:00:00.0000000Z`.
fix: {safe: true}
proof: reported
sources: [https://github.com/jenkins-infra/azure/pull/600, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_table_resource_test.go]
table:
  - versions: ">=5.88"
  - versions: ">=4, <5.88"
    effect: phantom-update
examples:
  bad:
    - at: acls[0].accessPolicies[0].expiry
      inputs: {storageAccountName: shop, acls: [{id: read, accessPolicies: [{permissions: r, expiry: "2030-01-31T12:00:00Z"}]}]}
    - at: acls[0].accessPolicies[0].start
      type: azure:storage/table:Table
      version: 5.87.0
      inputs: {storageAccountName: shop, acls: [{id: read, accessPolicies: [{permissions: r, start: "2030-01-31T12:00:00.000Z"}]}]}
  good:
    - inputs: {storageAccountName: shop, acls: [{id: read, accessPolicies: [{permissions: r, expiry: "2030-01-31T12:00:00.0000000Z"}]}]}
    - note: With an account id, a share is read through another API.
      inputs: {storageAccountId: shop, acls: [{id: read, accessPolicies: [{permissions: r, expiry: "2030-01-31T12:00:00Z"}]}]}
