title: Two resources that each own the whole of one setting overwrite each other
effect: refresh-drift
table:
  - types: [gcp:projects/usageExportBucket:UsageExportBucket]
    property: bucketName
    rival:
      types: [gcp:projects/usageExportBucket:UsageExportBucket]
      join: [{same: project}]
      pair: self.bucketName != rival.bucketName || self.?prefix.orValue('') != rival.?prefix.orValue('')
    cure: >-
      Keep the resource whose setting is in force, and drop the other with `pulumi state delete`. Deleting or replacing
      either one turns the export off, so set `deleteBeforeReplace` before you change the one that stays.
  - types: [gcp:compute/projectMetadata:ProjectMetadata]
    property: metadata
    rival:
      types: [gcp:compute/projectMetadata:ProjectMetadata]
      join: [{same: project}]
      pair: self.metadata != rival.metadata
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_project_metadata.html.markdown]
  - types: [gcp:dns/recordSet:RecordSet]
    property: rrdatas
    rival:
      types: [gcp:dns/recordSet:RecordSet]
      join: [{same: managedZone}, {same: name}, {same: type}, {same: project}]
      # Two names made from one unknown value may still differ.
      pair: >-
        self.name == rival.name
        && ['rrdatas', 'ttl', 'routingPolicy'].exists(name, self[?name].orValue(null) != rival[?name].orValue(null))
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/dns_record_set.html.markdown]
  - types: [gcp:bigtable/gCPolicy:GCPolicy]
    when: has(self.gcRules)
    property: columnFamily
    rival: &gcRival
      types: [gcp:bigtable/gCPolicy:GCPolicy]
      join: [{same: instanceName}, {same: table}, {same: columnFamily}, {same: project}]
      pair: "['gcRules', 'maxAge', 'maxVersions', 'mode'].exists(name, self[?name].orValue(null) != rival[?name].orValue(null))"
    cure: &gcCure >-
      Keep one policy, and drop the other with `pulumi state delete`, since deleting it clears the rules of both. Set
      `deleteBeforeReplace` before you merge their rules, and note that a stricter policy deletes more cells.
    risks: [loses-data]
    sources: &gcDocs [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigtable_gc_policy.html.markdown]
    examples:
      bad:
        - at: columnFamily
          inputs: {instanceName: main, table: events, columnFamily: recent, gcRules: {$json: {rules: [{max_version: 1}]}}}
          others:
            - name: other
              type: gcp:bigtable/gCPolicy:GCPolicy
              inputs: {instanceName: main, table: events, columnFamily: recent, gcRules: {$json: {rules: [{max_age: 24h}]}}}
  - types: [gcp:bigtable/gCPolicy:GCPolicy]
    effect: missed-diff
    when: "!has(self.gcRules)"
    property: columnFamily
    rival: *gcRival
    symptom: only the policy that was written last is in force, and no update or refresh will show it.
    cause: A column family has one policy, and the provider never reads `maxAge` or `maxVersions` back.
    cure: *gcCure
    risks: [loses-data]
    sources: *gcDocs
cause: There is only one such setting. The last resource written wins, and a refresh shows the other as changed.
cure: Merge them into one resource. Drop the other with `pulumi state delete`, since deleting it removes the setting for both.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/project_usage_export_bucket.html.markdown]
examples:
  bad:
    - at: bucketName
      type: gcp:projects/usageExportBucket:UsageExportBucket
      inputs: {project: shop, bucketName: usage}
      others:
        - {name: second, type: gcp:projects/usageExportBucket:UsageExportBucket, inputs: {project: shop, bucketName: reports}}
    - at: rrdatas
      type: gcp:dns/recordSet:RecordSet
      inputs: &record {managedZone: main, name: example.com., type: TXT, rrdatas: [mail-verification=abc]}
      others:
        - {name: site, type: gcp:dns/recordSet:RecordSet, inputs: {managedZone: main, name: example.com., type: TXT, rrdatas: [site-verification=def]}}
    - at: metadata
      type: gcp:compute/projectMetadata:ProjectMetadata
      inputs: {project: shop, metadata: {a: one}}
      others:
        - {name: other, type: gcp:compute/projectMetadata:ProjectMetadata, inputs: {project: shop, metadata: {b: two}}}
    - at: columnFamily
      type: gcp:bigtable/gCPolicy:GCPolicy
      inputs: {instanceName: main, table: events, maxVersions: [{number: 1}], columnFamily: recent}
      others:
        - {name: other, type: gcp:bigtable/gCPolicy:GCPolicy, inputs: {instanceName: main, table: events, columnFamily: recent, maxAge: {duration: 24h}}}
  good:
    - type: gcp:projects/usageExportBucket:UsageExportBucket
      inputs: {project: shop, bucketName: usage}
      others:
        - {name: second, type: gcp:projects/usageExportBucket:UsageExportBucket, inputs: {project: blog, bucketName: usage}}
    - note: Both write the same setting.
      type: gcp:projects/usageExportBucket:UsageExportBucket
      inputs: {project: shop, bucketName: usage}
      others:
        - {name: second, type: gcp:projects/usageExportBucket:UsageExportBucket, inputs: {project: shop, bucketName: usage}}
    - type: gcp:dns/recordSet:RecordSet
      inputs: *record
      others:
        - {name: address, type: gcp:dns/recordSet:RecordSet, inputs: {managedZone: main, name: example.com., type: A, rrdatas: [192.0.2.1]}}
        - {name: internal, type: gcp:dns/recordSet:RecordSet, inputs: {managedZone: private, name: example.com., type: TXT, rrdatas: [internal]}}
    - note: Both write the same record, as when a domain and its wildcard share a challenge.
      type: gcp:dns/recordSet:RecordSet
      inputs: &challenge {managedZone: main, name: _acme-challenge.example.com., type: CNAME, ttl: 300, rrdatas: [abc.example.net.]}
      others:
        - {name: wildcard, type: gcp:dns/recordSet:RecordSet, inputs: *challenge}
