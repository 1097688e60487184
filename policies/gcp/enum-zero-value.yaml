title: An enum that is set to its zero value is updated on every run
effect: phantom-update
when: self.endsWith('_UNSPECIFIED')
table:
  - {types: [gcp:workflows/workflow:Workflow], each: callLogLevel}
  - {types: [gcp:workflows/workflow:Workflow], each: executionHistoryLevel}
  - types: [gcp:sql/databaseInstance:DatabaseInstance]
    each: settings.passwordValidationPolicy.complexity
    sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/11c1d248826f06cbec3fff54fc7094da405a5322/modules/cloudsql-instance/main.tf]
  - types: [gcp:monitoring/alertPolicy:AlertPolicy]
    versions: "<6.41"
    each: conditions[*].*.aggregations[*].crossSeriesReducer
    when: self == 'REDUCE_NONE'
    sources:
      - https://github.com/hashicorp/terraform/issues/29547
      - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v4.md
  - types: [gcp:bigquery/routine:Routine]
    each: determinismLevel
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigquery/resource_bigquery_routine.go#L238
      - https://github.com/hashicorp/terraform-provider-google/issues/19894
  - types: [gcp:cloudfunctionsv2/function:Function]
    each: serviceConfig.vpcConnectorEgressSettings
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudfunctions2/resource_cloudfunctions2_function.go#L624
      - https://github.com/hashicorp/terraform-provider-google/issues/19894
  - types: [gcp:cloudbuild/trigger:Trigger]
    each: includeBuildLogs
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudbuild/resource_cloudbuild_trigger.go#L1246
      - https://github.com/hashicorp/terraform-provider-google/issues/19894
  - types: [gcp:cloudbuild/trigger:Trigger]
    each: build.options.logging
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudbuild/resource_cloudbuild_trigger.go#L751
      - https://github.com/hashicorp/terraform-provider-google/issues/19894
  - types: [gcp:billing/budget:Budget]
    each: ownershipScope
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/billingbudgets/resource_billing_budget.go#L466
      - https://github.com/hashicorp/terraform-provider-google/issues/19894
  - types: [gcp:monitoring/uptimeCheckConfig:UptimeCheckConfig]
    each: httpCheck.contentType
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_uptime_check_config.go#L287
      - https://github.com/hashicorp/terraform-provider-google/issues/19894
  - types: [gcp:monitoring/alertPolicy:AlertPolicy]
    each: conditions[*].*.aggregations[*].perSeriesAligner
    when: self == 'ALIGN_NONE'
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_alert_policy.go#L58
      - https://github.com/hashicorp/terraform-provider-google/issues/12721
    examples:
      bad:
        - at: conditions[0].conditionThreshold.aggregations[0].perSeriesAligner
          inputs: {conditions: [{conditionThreshold: {aggregations: [{perSeriesAligner: ALIGN_NONE}]}}]}
  - types: [gcp:accesscontextmanager/servicePerimeter:ServicePerimeter]
    versions: <8.10
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c9ed1e6d337738b2ccb485cbf83a3d9cfef05375]
    each: '*.ingressPolicies[*].ingressFrom.identityType'
    examples:
      bad:
        - at: status.ingressPolicies[0].ingressFrom.identityType
          inputs: {status: {ingressPolicies: [{ingressFrom: {identityType: IDENTITY_TYPE_UNSPECIFIED}}]}}
  - types: [gcp:accesscontextmanager/servicePerimeter:ServicePerimeter]
    versions: <8.10
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c9ed1e6d337738b2ccb485cbf83a3d9cfef05375]
    each: '*.egressPolicies[*].egressFrom.identityType'
    examples:
      bad:
        - at: status.egressPolicies[0].egressFrom.identityType
          inputs: {status: {egressPolicies: [{egressFrom: {identityType: IDENTITY_TYPE_UNSPECIFIED}}]}}
  - types: [gcp:alloydb/instance:Instance]
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/alloydb/resource_alloydb_instance.go#L172]
    each: availabilityType
    examples:
      bad:
        - at: availabilityType
          inputs: {availabilityType: AVAILABILITY_TYPE_UNSPECIFIED}
  - types: [gcp:spanner/instance:Instance]
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/spanner/resource_spanner_instance.go#L422]
    each: edition
    examples:
      bad:
        - at: edition
          inputs: {edition: EDITION_UNSPECIFIED}
  - types: [gcp:firestore/database:Database]
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/firestore/resource_firestore_database.go#L233]
    each: deleteProtectionState
    examples:
      bad:
        - at: deleteProtectionState
          inputs: {deleteProtectionState: DELETE_PROTECTION_STATE_UNSPECIFIED}
  - types: [gcp:bigquery/reservation:Reservation]
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigqueryreservation/resource_bigquery_reservation.go#L268]
    each: scalingMode
    # The provider accepts neither input without the other.
    when: self.endsWith('_UNSPECIFIED') && inputs.maxSlots == 0
    cure: Remove both `scalingMode` and `maxSlots`. That means the same.
    fix: {remove: [$.scalingMode, $.maxSlots], safe: true}
    examples:
      bad:
        - at: scalingMode
          inputs: {scalingMode: SCALING_MODE_UNSPECIFIED, maxSlots: 0}
cause: The API answers with nothing, or with the real default, in place of an enum's zero value, so the provider plans to set it again.
cure: Remove `{property}`. That means the same.
fix: {remove: true, safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-google/issues/19894]
examples:
  bad:
    - {at: determinismLevel, type: gcp:bigquery/routine:Routine, inputs: {determinismLevel: DETERMINISM_LEVEL_UNSPECIFIED}}
    - at: serviceConfig.vpcConnectorEgressSettings
      type: gcp:cloudfunctionsv2/function:Function
      inputs: {serviceConfig: {vpcConnectorEgressSettings: VPC_CONNECTOR_EGRESS_SETTINGS_UNSPECIFIED}}
    - at: includeBuildLogs
      type: gcp:cloudbuild/trigger:Trigger
      inputs: {includeBuildLogs: INCLUDE_BUILD_LOGS_UNSPECIFIED}
    - at: build.options.logging
      type: gcp:cloudbuild/trigger:Trigger
      inputs: {build: {options: {logging: LOGGING_UNSPECIFIED}}}
    - {at: ownershipScope, type: gcp:billing/budget:Budget, inputs: {ownershipScope: OWNERSHIP_SCOPE_UNSPECIFIED}}
    - at: httpCheck.contentType
      type: gcp:monitoring/uptimeCheckConfig:UptimeCheckConfig
      inputs: {httpCheck: {contentType: TYPE_UNSPECIFIED}}
    - {at: callLogLevel, type: gcp:workflows/workflow:Workflow, inputs: {callLogLevel: CALL_LOG_LEVEL_UNSPECIFIED}}
    - at: settings.passwordValidationPolicy.complexity
      type: gcp:sql/databaseInstance:DatabaseInstance
      inputs: {settings: {tier: db-g1-small, passwordValidationPolicy: {enablePasswordPolicy: true, complexity: COMPLEXITY_UNSPECIFIED}}}
    - at: executionHistoryLevel
      type: gcp:workflows/workflow:Workflow
      inputs: {executionHistoryLevel: EXECUTION_HISTORY_LEVEL_UNSPECIFIED}
    - at: conditions[0].conditionThreshold.aggregations[0].crossSeriesReducer
      type: gcp:monitoring/alertPolicy:AlertPolicy
      version: 6.39.0
      inputs: {conditions: [{conditionThreshold: {aggregations: [{crossSeriesReducer: REDUCE_NONE}]}}]}
  good:
    - {type: gcp:workflows/workflow:Workflow, inputs: {callLogLevel: LOG_NONE}}
    - {type: gcp:workflows/workflow:Workflow, inputs: {region: us-east1}}
