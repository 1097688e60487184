title: An IAM policy drops the bindings, members and audit settings made beside it
effect: refresh-drift
types: ["gcp:*IamPolicy", "gcp:*IAMPolicy"]
property: policyData
table:
  - rival:
      types: ["gcp:*IamBinding", "gcp:*IAMBinding", "gcp:*IamMember", "gcp:*IAMMember"]
      join:
        - sameExcept: [policyData, role, member, members, condition]
        - family: (Iam|IAM)(Policy|Binding|Member)$
      # A grant that the policy repeats is no conflict.
      pair: >-
        unknown(self.policyData) || hasUnknown(rival)
        || !json(self.policyData).?bindings.orValue([]).exists(b, b.role == rival.role && (has(rival.member)
        ? rival.member in b.members : size(b.members) == size(rival.members) && b.members.all(one, one in rival.members)))
  # Apart from the row above, because `service` names the parent in other families.
  - rival:
      types: ["gcp:*IamAuditConfig", "gcp:*IAMAuditConfig"]
      join:
        - sameExcept: [policyData, service, auditLogConfigs]
        - family: (Iam|IAM)(Policy|AuditConfig)$
      pair: >-
        unknown(self.policyData)
        || !json(self.policyData).?auditConfigs.orValue([]).exists(c, c.service == rival.service && same(rival.auditLogConfigs, c.auditLogConfigs))
cause: A policy resource sets the whole IAM policy, so it and the other resource undo each other after each refresh.
cure: Put everything in `policyData`, or use only bindings and members. Drop the other side with `pulumi state delete`, since deleting a grant revokes it and deleting a policy can lock everyone out.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/google_project_iam.html.markdown
  - https://github.com/hashicorp/terraform-provider-google/issues/3161
examples:
  bad:
    - at: policyData
      type: gcp:storage/bucketIAMPolicy:BucketIAMPolicy
      inputs: {bucket: "${assets.id}", policyData: "{}"}
      others:
        - {name: assets, type: gcp:storage/bucket:Bucket, inputs: {location: US}}
        - name: reader
          type: gcp:storage/bucketIAMMember:BucketIAMMember
          inputs: {bucket: "${assets.id}", role: roles/storage.objectViewer, member: allUsers}
    - at: policyData
      type: gcp:projects/iAMPolicy:IAMPolicy
      inputs: {project: shop, policyData: "{}"}
      others:
        - name: audit
          type: gcp:projects/iAMAuditConfig:IAMAuditConfig
          inputs: {project: shop, service: allServices, auditLogConfigs: [{logType: ADMIN_READ}]}
  good:
    - type: gcp:cloudrun/iamPolicy:IamPolicy
      inputs: {service: api, location: us-east1, policyData: "{}"}
      others:
        - name: invoker
          type: gcp:cloudrun/iamMember:IamMember
          inputs: {service: web, location: us-east1, role: roles/run.invoker, member: allUsers}
    - note: The policy makes the same grant.
      type: gcp:projects/iAMPolicy:IAMPolicy
      inputs: {project: shop, policyData: {$json: {bindings: [{role: roles/viewer, members: ["user:dana@example.com"]}]}}}
      others:
        - {name: dana, type: gcp:projects/iAMMember:IAMMember, inputs: {project: shop, role: roles/viewer, member: "user:dana@example.com"}}
    - note: A job and a service may share a name.
      type: gcp:cloudrunv2/jobIamPolicy:JobIamPolicy
      inputs: {name: api, location: us-east1, policyData: "{}"}
      others:
        - name: invoker
          type: gcp:cloudrunv2/serviceIamMember:ServiceIamMember
          inputs: {name: api, location: us-east1, role: roles/run.invoker, member: allUsers}
