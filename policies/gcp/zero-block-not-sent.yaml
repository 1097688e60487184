title: A block that holds only false, zero or empty values is planned again on every run
effect: phantom-update
when: "!self.exists(name, isSet(self[name]))"
table:
  - types: [gcp:cloudrunv2/service:Service, gcp:cloudrunv2/job:Job, gcp:cloudrunv2/workerPool:WorkerPool]
    each: binaryAuthorization
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudrunv2/resource_cloud_run_v2_service.go#L2372]
  - types: [gcp:cloudtasks/queue:Queue]
    each: stackdriverLoggingConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudtasks/resource_cloud_tasks_queue.go#L1200]
  - types: [gcp:bigquery/dataTransferConfig:DataTransferConfig]
    each: emailPreferences
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigquerydatatransfer/resource_bigquery_data_transfer_config.go#L998]
  - types: [gcp:bigquery/dataTransferConfig:DataTransferConfig]
    each: scheduleOptions
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigquerydatatransfer/resource_bigquery_data_transfer_config.go#L969]
  - types: [gcp:alloydb/cluster:Cluster]
    each: pscConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/alloydb/resource_alloydb_cluster.go#L1951]
  - types: [gcp:cloudscheduler/job:Job]
    each: retryConfig
    when: &fresh "!self.exists(name, isSet(self[name])) && !resource.?exists.orValue(false)"
    cure: &unlessStored Remove `{property}`, unless the resource is deployed and its outputs hold the block.
    fix: {remove: true}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudscheduler/resource_cloud_scheduler_job.go#L1135]
    examples:
      bad:
        - at: retryConfig
          inputs: {retryConfig: {retryCount: 0}}
  - types: [gcp:cloudscheduler/job:Job]
    # A deployed resource keeps and sends what it stored for the computed inputs that the block leaves out.
    compare: retryConfig
    when: &unsent "self != null && !self.exists(name, isSet(self[name])) && output == null"
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudscheduler/resource_cloud_scheduler_job.go#L1135]
    examples:
      bad:
        - at: retryConfig
          inputs: {retryConfig: {retryCount: 0}}
          outputs: {retryConfig: null}
      good:
        - inputs: {retryConfig: {retryCount: 0}}
          outputs: {retryConfig: {retryCount: 0, maxDoublings: 5}}
  - types: [gcp:monitoring/alertPolicy:AlertPolicy]
    each: "conditions[*].conditionThreshold.trigger"
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_alert_policy.go#L2170]
    examples:
      bad:
        - at: conditions[0].conditionThreshold.trigger
          inputs: {conditions: [{conditionThreshold: {trigger: {count: 0}}}]}
  - types: [gcp:monitoring/alertPolicy:AlertPolicy]
    each: "conditions[*].conditionAbsent.trigger"
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_alert_policy.go#L1953]
    examples:
      bad:
        - at: conditions[0].conditionAbsent.trigger
          inputs: {conditions: [{conditionAbsent: {trigger: {percent: 0}}}]}
  - types: [gcp:monitoring/alertPolicy:AlertPolicy]
    each: "conditions[*].conditionMonitoringQueryLanguage.trigger"
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_alert_policy.go#L2028]
    examples:
      bad:
        - at: conditions[0].conditionMonitoringQueryLanguage.trigger
          inputs: {conditions: [{conditionMonitoringQueryLanguage: {trigger: {count: 0}}}]}
  - types: [gcp:monitoring/uptimeCheckConfig:UptimeCheckConfig]
    each: httpCheck.pingConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_uptime_check_config.go#L1348]
    examples:
      bad:
        - at: httpCheck.pingConfig
          inputs: {httpCheck: {pingConfig: {pingsCount: 0}}}
  - types: [gcp:bigquery/reservation:Reservation]
    each: autoscale
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigqueryreservation/resource_bigquery_reservation.go#L941]
    examples:
      bad:
        - at: autoscale
          inputs: {autoscale: {maxSlots: 0}}
  - types: [gcp:cloudrunv2/service:Service]
    each: buildConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudrunv2/resource_cloud_run_v2_service.go#L4212]
    examples:
      bad:
        - at: buildConfig
          inputs: {buildConfig: {enableAutomaticUpdates: false}}
  - types: [gcp:eventarc/trigger:Trigger]
    each: retryPolicy
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/eventarc/resource_eventarc_trigger.go#L1117]
    examples:
      bad:
        - at: retryPolicy
          inputs: {retryPolicy: {maxAttempts: 0}}
  - types: [gcp:compute/resourcePolicy:ResourcePolicy]
    # Earlier releases send `guestFlush` even when it is false.
    versions: ">=8.12"
    each: snapshotSchedulePolicy.snapshotProperties
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_resource_policy.go#L1191]
    examples:
      bad:
        - at: snapshotSchedulePolicy.snapshotProperties
          inputs: {snapshotSchedulePolicy: {snapshotProperties: {guestFlush: false}}}
  - types: [gcp:compute/backendService:BackendService, gcp:compute/regionBackendService:RegionBackendService]
    each: outlierDetection
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_backend_service.go#L3776]
    examples:
      bad:
        - at: outlierDetection
          inputs: {outlierDetection: {consecutiveErrors: 0}}
  - types: [gcp:gkebackup/backupPlan:BackupPlan]
    each: retentionPolicy
    when: *fresh
    cure: *unlessStored
    fix: {remove: true}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkebackup/resource_gke_backup_backup_plan.go#L1078]
    examples:
      bad:
        - at: retentionPolicy
          inputs: {retentionPolicy: {locked: false}}
  - types: [gcp:gkebackup/backupPlan:BackupPlan]
    compare: retentionPolicy
    when: *unsent
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkebackup/resource_gke_backup_backup_plan.go#L1078]
    examples:
      bad:
        - at: retentionPolicy
          inputs: {retentionPolicy: {locked: false}}
          outputs: {retentionPolicy: null}
      good:
        - inputs: {retentionPolicy: {locked: false}}
          outputs: {retentionPolicy: {locked: false, backupRetainDays: 30}}
  - types: [gcp:gkebackup/backupPlan:BackupPlan]
    each: backupSchedule
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkebackup/resource_gke_backup_backup_plan.go#L1148]
    examples:
      bad:
        - at: backupSchedule
          inputs: {backupSchedule: {paused: false}}
  - types: [gcp:iap/settings:Settings]
    each: accessSettings.corsSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/iap/resource_iap_settings.go#L833]
    examples:
      bad:
        - at: accessSettings.corsSettings
          inputs: {accessSettings: {corsSettings: {allowHttpOptions: false}}}
  - types: [gcp:iap/settings:Settings]
    each: accessSettings.allowedDomainsSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/iap/resource_iap_settings.go#L920]
    examples:
      bad:
        - at: accessSettings.allowedDomainsSettings
          inputs: {accessSettings: {allowedDomainsSettings: {enable: false}}}
  - types: [gcp:iap/settings:Settings]
    each: applicationSettings.attributePropagationSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/iap/resource_iap_settings.go#L1064]
    examples:
      bad:
        - at: applicationSettings.attributePropagationSettings
          inputs: {applicationSettings: {attributePropagationSettings: {enable: false}}}
  - types: [gcp:iap/settings:Settings]
    each: applicationSettings.accessDeniedPageSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/iap/resource_iap_settings.go#L1031]
    examples:
      bad:
        - at: applicationSettings.accessDeniedPageSettings
          inputs: {applicationSettings: {accessDeniedPageSettings: {generateTroubleshootingUri: false}}}
  - types: [gcp:identityplatform/tenant:Tenant]
    each: client.permissions
    cure: Remove `client`. The request stays the same.
    fix: {remove: [$.client], safe: true}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/identityplatform/resource_identity_platform_tenant.go#L659]
    examples:
      bad:
        - at: client.permissions
          inputs: {client: {permissions: {disabledUserSignup: false}}}
  - types: [gcp:monitoring/alertPolicy:AlertPolicy]
    each: alertStrategy
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_alert_policy.go#L2614]
    examples:
      bad:
        - at: alertStrategy
          inputs: {alertStrategy: {}}
  - types: [gcp:pubsub/subscription:Subscription]
    each: pushConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/pubsub/resource_pubsub_subscription.go#L1597]
    examples:
      bad:
        - at: pushConfig
          inputs: {pushConfig: {pushEndpoint: ''}}
  - types: [gcp:compute/securityPolicy:SecurityPolicy]
    each: adaptiveProtectionConfig.autoDeployConfig
    when: size(self) == 0
    sources:
      - https://github.com/GoogleCloudPlatform/terraform-google-cloud-armor/issues/136
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_security_policy.go#L1771
    examples:
      bad:
        - at: adaptiveProtectionConfig.autoDeployConfig
          inputs: {adaptiveProtectionConfig: {layer7DdosDefenseConfig: {enable: true}, autoDeployConfig: {}}}
  - types: [gcp:accesscontextmanager/servicePerimeter:ServicePerimeter]
    each: spec.vpcAccessibleServices
    cure: >-
      Remove `{property}`. The request stays the same. Keep the block around it if standalone resources fill that, since
      removing it drops their entries.
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/accesscontextmanager/resource_access_context_manager_service_perimeter.go#L2352]
    examples:
      bad:
        - at: spec.vpcAccessibleServices
          inputs: {spec: {vpcAccessibleServices: {enableRestriction: false}}}
  - types: [gcp:accesscontextmanager/servicePerimeter:ServicePerimeter]
    each: status.vpcAccessibleServices
    cure: >-
      Remove `{property}`. The request stays the same. Keep the block around it if standalone resources fill that, since
      removing it drops their entries.
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/accesscontextmanager/resource_access_context_manager_service_perimeter.go#L1830]
    examples:
      bad:
        - at: status.vpcAccessibleServices
          inputs: {status: {vpcAccessibleServices: {enableRestriction: false}}}
  - types: [gcp:apigee/addonsConfig:AddonsConfig]
    each: addonsConfig.advancedApiOpsConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/apigee/resource_apigee_addons_config.go#L592]
    examples:
      bad:
        - at: addonsConfig.advancedApiOpsConfig
          inputs: {addonsConfig: {advancedApiOpsConfig: {enabled: false}}}
  - types: [gcp:apigee/addonsConfig:AddonsConfig]
    # The API may return such a block with values of its own, so these rows look at the state.
    compare: addonsConfig.apiSecurityConfig
    when: *unsent
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/apigee/resource_apigee_addons_config.go#L643]
    examples:
      bad:
        - at: addonsConfig.apiSecurityConfig
          inputs: {addonsConfig: {apiSecurityConfig: {enabled: false}}}
          outputs: {addonsConfig: null}
  - types: [gcp:apigee/addonsConfig:AddonsConfig]
    compare: addonsConfig.connectorsPlatformConfig
    when: *unsent
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/apigee/resource_apigee_addons_config.go#L666]
    examples:
      bad:
        - at: addonsConfig.connectorsPlatformConfig
          inputs: {addonsConfig: {connectorsPlatformConfig: {enabled: false}}}
          outputs: {addonsConfig: null}
  - types: [gcp:apigee/addonsConfig:AddonsConfig]
    each: addonsConfig.integrationConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/apigee/resource_apigee_addons_config.go#L609]
    examples:
      bad:
        - at: addonsConfig.integrationConfig
          inputs: {addonsConfig: {integrationConfig: {enabled: false}}}
  - types: [gcp:apigee/addonsConfig:AddonsConfig]
    each: addonsConfig.monetizationConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/apigee/resource_apigee_addons_config.go#L626]
    examples:
      bad:
        - at: addonsConfig.monetizationConfig
          inputs: {addonsConfig: {monetizationConfig: {enabled: false}}}
  - types: [gcp:apigee/instance:Instance]
    effect: phantom-replace
    each: accessLoggingConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/apigee/resource_apigee_instance.go#L762]
    examples:
      bad:
        - at: accessLoggingConfig
          inputs: {accessLoggingConfig: {enabled: false}}
  - types: [gcp:apigee/targetServer:TargetServer]
    each: sSlInfo
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/apigee/resource_apigee_target_server.go#L674]
    examples:
      bad:
        - at: sSlInfo
          inputs: {sSlInfo: {enabled: false}}
  - types: [gcp:backupdisasterrecovery/backupPlan:BackupPlan]
    each: diskBackupPlanProperties
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/backupdr/resource_backup_dr_backup_plan.go#L1098]
    examples:
      bad:
        - at: diskBackupPlanProperties
          inputs: {diskBackupPlanProperties: {guestFlush: false}}
  - types: [gcp:backupdisasterrecovery/backupPlan:BackupPlan]
    each: computeInstanceBackupPlanProperties
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/backupdr/resource_backup_dr_backup_plan.go#L1115]
    examples:
      bad:
        - at: computeInstanceBackupPlanProperties
          inputs: {computeInstanceBackupPlanProperties: {guestFlush: false}}
  - types: [gcp:bigqueryanalyticshub/listing:Listing]
    each: restrictedExportConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigqueryanalyticshub/resource_bigquery_analytics_hub_listing.go#L1284]
    examples:
      bad:
        - at: restrictedExportConfig
          inputs: {restrictedExportConfig: {enabled: false}}
  - types: [gcp:compute/backendService:BackendService]
    effect: phantom-replace
    each: dynamicForwarding.ipPortSelection
    when: self.enabled == false
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_backend_service.go#L4461]
    examples:
      bad:
        - at: dynamicForwarding.ipPortSelection
          inputs: {dynamicForwarding: {ipPortSelection: {enabled: false}}}
  - types: [gcp:compute/regionBackendService:RegionBackendService]
    effect: phantom-replace
    each: dynamicForwarding.ipPortSelection
    when: self.enabled == false
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_region_backend_service.go#L4109]
    examples:
      bad:
        - at: dynamicForwarding.ipPortSelection
          inputs: {dynamicForwarding: {ipPortSelection: {enabled: false}}}
  - types: [gcp:dataform/repositoryWorkflowConfig:RepositoryWorkflowConfig]
    compare: invocationConfig
    when: *unsent
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dataform/resource_dataform_repository_workflow_config.go#L725]
    examples:
      bad:
        - at: invocationConfig
          inputs: {invocationConfig: {fullyRefreshIncrementalTablesEnabled: false}}
          outputs: {invocationConfig: null}
  - types: [gcp:dataloss/preventionJobTrigger:PreventionJobTrigger]
    each: inspectJob.storageConfig.timespanConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/datalossprevention/resource_data_loss_prevention_job_trigger.go#L2940]
    examples:
      bad:
        - at: inspectJob.storageConfig.timespanConfig
          inputs: {inspectJob: {storageConfig: {timespanConfig: {enableAutoPopulationOfTimespanConfig: false}}}}
  - types: [gcp:diagflow/cxAgent:CxAgent]
    each: speechToTextSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_agent.go#L1315]
    examples:
      bad:
        - at: speechToTextSettings
          inputs: {speechToTextSettings: {enableSpeechAdaptation: false}}
  - types: [gcp:diagflow/cxAgent:CxAgent]
    each: advancedSettings.dtmfSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_agent.go#L1428]
    examples:
      bad:
        - at: advancedSettings.dtmfSettings
          inputs: {advancedSettings: {dtmfSettings: {enabled: false}}}
  - types: [gcp:diagflow/cxFlow:CxFlow]
    each: advancedSettings.dtmfSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_flow.go#L2666]
    examples:
      bad:
        - at: advancedSettings.dtmfSettings
          inputs: {advancedSettings: {dtmfSettings: {enabled: false}}}
  - types: [gcp:diagflow/cxFlow:CxFlow]
    each: knowledgeConnectorSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_flow.go#L2723]
    examples:
      bad:
        - at: knowledgeConnectorSettings
          inputs: {knowledgeConnectorSettings: {enabled: false}}
  - types: [gcp:diagflow/cxPage:CxPage]
    each: advancedSettings.dtmfSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_page.go#L4200]
    examples:
      bad:
        - at: advancedSettings.dtmfSettings
          inputs: {advancedSettings: {dtmfSettings: {enabled: false}}}
  - types: [gcp:diagflow/cxPage:CxPage]
    each: knowledgeConnectorSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_page.go#L4242]
    examples:
      bad:
        - at: knowledgeConnectorSettings
          inputs: {knowledgeConnectorSettings: {enabled: false}}
  - types: [gcp:diagflow/cxSecuritySettings:CxSecuritySettings]
    each: audioExportSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_security_settings.go#L829]
    examples:
      bad:
        - at: audioExportSettings
          inputs: {audioExportSettings: {enableAudioRedaction: false}}
  - types: [gcp:diagflow/cxSecuritySettings:CxSecuritySettings]
    each: insightsExportSettings
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dialogflowcx/resource_dialogflow_cx_security_settings.go#L864]
    examples:
      bad:
        - at: insightsExportSettings
          inputs: {insightsExportSettings: {enableInsightsExport: false}}
  - types: [gcp:gkeonprem/bareMetalCluster:BareMetalCluster]
    each: networkConfig.multipleNetworkInterfacesConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkeonprem/resource_gkeonprem_bare_metal_cluster.go#L2000]
    examples:
      bad:
        - at: networkConfig.multipleNetworkInterfacesConfig
          inputs: {networkConfig: {multipleNetworkInterfacesConfig: {enabled: false}}}
  - types: [gcp:gkeonprem/bareMetalCluster:BareMetalCluster]
    each: networkConfig.srIovConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkeonprem/resource_gkeonprem_bare_metal_cluster.go#L2017]
    examples:
      bad:
        - at: networkConfig.srIovConfig
          inputs: {networkConfig: {srIovConfig: {enabled: false}}}
  - types: [gcp:gkeonprem/bareMetalCluster:BareMetalCluster]
    each: clusterOperations
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkeonprem/resource_gkeonprem_bare_metal_cluster.go#L2817]
    examples:
      bad:
        - at: clusterOperations
          inputs: {clusterOperations: {enableApplicationLogs: false}}
  - types: [gcp:gkeonprem/bareMetalCluster:BareMetalCluster]
    each: osEnvironmentConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkeonprem/resource_gkeonprem_bare_metal_cluster.go#L2904]
    examples:
      bad:
        - at: osEnvironmentConfig
          inputs: {osEnvironmentConfig: {packageRepoExcluded: false}}
  - types: [gcp:gkeonprem/vMwareCluster:VMwareCluster]
    each: upgradePolicy
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/gkeonprem/resource_gkeonprem_vmware_cluster.go#L2439]
    examples:
      bad:
        - at: upgradePolicy
          inputs: {upgradePolicy: {controlPlaneOnly: false}}
  - types: [gcp:healthcare/fhirStore:FhirStore]
    each: validationConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/healthcare/resource_healthcare_fhir_store.go#L1121]
    examples:
      bad:
        - at: validationConfig
          inputs: {validationConfig: {disableFhirpathValidation: false}}
  - types: [gcp:iam/workforcePool:WorkforcePool]
    effect: phantom-replace
    each: accessRestrictions
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/iamworkforcepool/resource_iam_workforce_pool.go#L706]
    examples:
      bad:
        - at: accessRestrictions
          inputs: {accessRestrictions: {disableProgrammaticSignin: false}}
  - types: [gcp:integrationconnectors/connection:Connection]
    each: lockConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/integrationconnectors/resource_integration_connectors_connection.go#L2353]
    examples:
      bad:
        - at: lockConfig
          inputs: {lockConfig: {locked: false}}
  - types: [gcp:integrationconnectors/connection:Connection]
    each: logConfig
    when: *fresh
    cure: *unlessStored
    fix: {remove: true}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/integrationconnectors/resource_integration_connectors_connection.go#L2507]
    examples:
      bad:
        - at: logConfig
          inputs: {logConfig: {enabled: false}}
  - types: [gcp:integrationconnectors/connection:Connection]
    compare: logConfig
    when: *unsent
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/integrationconnectors/resource_integration_connectors_connection.go#L2507]
    examples:
      bad:
        - at: logConfig
          inputs: {logConfig: {enabled: false}}
          outputs: {logConfig: null}
      good:
        - inputs: {logConfig: {enabled: false}}
          outputs: {logConfig: {enabled: false, level: ERROR}}
  - types: [gcp:netapp/volume:Volume]
    each: backupConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/netapp/resource_netapp_volume.go#L2414]
    examples:
      bad:
        - at: backupConfig
          inputs: {backupConfig: {scheduledBackupEnabled: false}}
  - types: [gcp:networkservices/edgeCacheService:EdgeCacheService]
    each: logConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/networkservices/resource_network_services_edge_cache_service.go#L2436]
    examples:
      bad:
        - at: logConfig
          inputs: {logConfig: {enable: false}}
  - types: [gcp:networkservices/serviceLbPolicies:ServiceLbPolicies]
    each: autoCapacityDrain
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/networkservices/resource_network_services_service_lb_policies.go#L759]
    examples:
      bad:
        - at: autoCapacityDrain
          inputs: {autoCapacityDrain: {enable: false}}
  - types: [gcp:networkservices/wasmPlugin:WasmPlugin]
    compare: logConfig
    when: *unsent
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/networkservices/resource_network_services_wasm_plugin.go#L811]
    examples:
      bad:
        - at: logConfig
          inputs: {logConfig: {enable: false}}
          outputs: {logConfig: null}
  - types: [gcp:oracledatabase/cloudVmCluster:CloudVmCluster]
    effect: phantom-replace
    each: properties.diagnosticsDataCollectionOptions
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/oracledatabase/resource_oracle_database_cloud_vm_cluster.go#L1175]
    examples:
      bad:
        - at: properties.diagnosticsDataCollectionOptions
          inputs: {properties: {diagnosticsDataCollectionOptions: {diagnosticsEventsEnabled: false}}}
  - types: [gcp:oracledatabase/dbSystem:DbSystem]
    effect: phantom-replace
    each: properties.dataCollectionOptions
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/oracledatabase/resource_oracle_database_db_system.go#L1231]
    examples:
      bad:
        - at: properties.dataCollectionOptions
          inputs: {properties: {dataCollectionOptions: {isDiagnosticsEventsEnabled: false}}}
  - types: [gcp:securesourcemanager/instance:Instance]
    effect: phantom-replace
    each: privateConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/securesourcemanager/resource_secure_source_manager_instance.go#L728]
    examples:
      bad:
        - at: privateConfig
          inputs: {privateConfig: {isPrivate: false}}
  - types: [gcp:securesourcemanager/instance:Instance]
    effect: phantom-replace
    each: workforceIdentityFederationConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/securesourcemanager/resource_secure_source_manager_instance.go#L806]
    examples:
      bad:
        - at: workforceIdentityFederationConfig
          inputs: {workforceIdentityFederationConfig: {enabled: false}}
  - types: [gcp:vertex/aiEndpoint:AiEndpoint]
    each: predictRequestResponseLoggingConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/vertexai/resource_vertex_ai_endpoint.go#L1463]
    examples:
      bad:
        - at: predictRequestResponseLoggingConfig
          inputs: {predictRequestResponseLoggingConfig: {enabled: false}}
  - types: [gcp:vertex/aiEndpoint:AiEndpoint]
    effect: phantom-replace
    each: privateServiceConnectConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/vertexai/resource_vertex_ai_endpoint.go#L1380]
    examples:
      bad:
        - at: privateServiceConnectConfig
          inputs: {privateServiceConnectConfig: {enablePrivateServiceConnect: false}}
  - types: [gcp:workstations/workstationCluster:WorkstationCluster]
    effect: phantom-replace
    each: privateClusterConfig
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/workstations/resource_workstations_workstation_cluster.go#L954]
    examples:
      bad:
        - at: privateClusterConfig
          inputs: {privateClusterConfig: {enablePrivateEndpoint: false}}
cause: The provider leaves such values out of its request, and reads an empty block as no block. It then plans to add it.
cure: Remove `{property}`, and any block that this leaves empty. The request stays the same.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudrunv2/resource_cloud_run_v2_service.go#L2372]
examples:
  bad:
    - {at: binaryAuthorization, type: gcp:cloudrunv2/service:Service, inputs: {binaryAuthorization: {useDefault: false}}}
    - at: stackdriverLoggingConfig
      type: gcp:cloudtasks/queue:Queue
      inputs: {stackdriverLoggingConfig: {samplingRatio: 0}}
    - at: emailPreferences
      type: gcp:bigquery/dataTransferConfig:DataTransferConfig
      inputs: {emailPreferences: {enableFailureEmail: false}}
    - at: scheduleOptions
      type: gcp:bigquery/dataTransferConfig:DataTransferConfig
      inputs: {scheduleOptions: {disableAutoScheduling: false}}
    - {at: pscConfig, type: gcp:alloydb/cluster:Cluster, inputs: {pscConfig: {pscEnabled: false}}}
  good:
    - {type: gcp:cloudrunv2/service:Service, inputs: {binaryAuthorization: {useDefault: true}}}
    - {type: gcp:cloudtasks/queue:Queue, inputs: {stackdriverLoggingConfig: {samplingRatio: 0.5}}}
