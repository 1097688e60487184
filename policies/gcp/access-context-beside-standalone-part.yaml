title: A service perimeter or access level drops a part that another resource adds to it
effect: refresh-drift
severity: high
types: [gcp:accesscontextmanager/servicePerimeter:ServicePerimeter]
rival:
  join: [{refers: perimeter}]
table:
  - property: status.ingressPolicies
    rival: {types: [gcp:accesscontextmanager/servicePerimeterIngressPolicy:ServicePerimeterIngressPolicy]}
  - property: status.egressPolicies
    rival: {types: [gcp:accesscontextmanager/servicePerimeterEgressPolicy:ServicePerimeterEgressPolicy]}
  - property: spec.ingressPolicies
    rival: {types: [gcp:accesscontextmanager/servicePerimeterDryRunIngressPolicy:ServicePerimeterDryRunIngressPolicy]}
  - property: spec.egressPolicies
    rival: {types: [gcp:accesscontextmanager/servicePerimeterDryRunEgressPolicy:ServicePerimeterDryRunEgressPolicy]}
  - property: status.resources
    rival:
      types: [gcp:accesscontextmanager/servicePerimeterResource:ServicePerimeterResource]
      join: [{refers: perimeterName}]
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_resource.html.markdown]
  - property: spec.resources
    rival:
      types: [gcp:accesscontextmanager/servicePerimeterDryRunResource:ServicePerimeterDryRunResource]
      join: [{refers: perimeterName}]
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_dry_run_resource.html.markdown]
  - types: [gcp:accesscontextmanager/accessLevel:AccessLevel]
    property: basic.conditions
    rival:
      types: [gcp:accesscontextmanager/accessLevelCondition:AccessLevelCondition]
      join: [{refers: accessLevel}]
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_access_level_condition.html.markdown]
cause: The other resource is stored inside this one. A refresh reads it into this list, and the next update deletes it.
cure: >-
  Put `{property}` in this resource's `ignoreChanges`, which also hides your edits to it, such as taking an entry away.
  Refresh before you update this resource, since an update can send the list that the state holds, and so delete newer
  entries.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/17411
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_ingress_policy.html.markdown
examples:
  bad:
    - at: status.egressPolicies
      inputs: &perimeter {name: accessPolicies/1/servicePerimeters/data, parent: accessPolicies/1, title: data}
      others: &egress
        - {name: out, type: gcp:accesscontextmanager/servicePerimeterEgressPolicy:ServicePerimeterEgressPolicy, inputs: {perimeter: "${subject.name}"}}
    - at: spec.resources
      inputs: *perimeter
      others:
        - name: project
          type: gcp:accesscontextmanager/servicePerimeterDryRunResource:ServicePerimeterDryRunResource
          inputs: {perimeterName: "${subject.name}", resource: projects/1234}
    - at: basic.conditions
      type: gcp:accesscontextmanager/accessLevel:AccessLevel
      inputs: {name: accessPolicies/1/accessLevels/staff, parent: accessPolicies/1, title: staff}
      others:
        - {name: region, type: gcp:accesscontextmanager/accessLevelCondition:AccessLevelCondition, inputs: {accessLevel: "${subject.name}", regions: [CH]}}
    - at: status.ingressPolicies
      type: gcp:accesscontextmanager/servicePerimeter:ServicePerimeter
      inputs: {name: accessPolicies/1/servicePerimeters/main}
      others:
        - {name: other, type: gcp:accesscontextmanager/servicePerimeterIngressPolicy:ServicePerimeterIngressPolicy, inputs: {perimeter: "${subject.name}"}}
    - at: spec.ingressPolicies
      type: gcp:accesscontextmanager/servicePerimeter:ServicePerimeter
      inputs: {name: accessPolicies/1/servicePerimeters/main}
      others:
        - {name: other, type: gcp:accesscontextmanager/servicePerimeterDryRunIngressPolicy:ServicePerimeterDryRunIngressPolicy, inputs: {perimeter: "${subject.name}"}}
    - at: spec.egressPolicies
      type: gcp:accesscontextmanager/servicePerimeter:ServicePerimeter
      inputs: {name: accessPolicies/1/servicePerimeters/main}
      others:
        - {name: other, type: gcp:accesscontextmanager/servicePerimeterDryRunEgressPolicy:ServicePerimeterDryRunEgressPolicy, inputs: {perimeter: "${subject.name}"}}
    - at: status.resources
      type: gcp:accesscontextmanager/servicePerimeter:ServicePerimeter
      inputs: {name: accessPolicies/1/servicePerimeters/main}
      others:
        - {name: other, type: gcp:accesscontextmanager/servicePerimeterResource:ServicePerimeterResource, inputs: {perimeterName: "${subject.name}"}}
  good:
    - inputs: *perimeter
      ignoreChanges: [status.egressPolicies]
      others: *egress
    - inputs: {name: accessPolicies/1/servicePerimeters/data, parent: accessPolicies/1, title: data, status: {resources: [projects/1234]}}
