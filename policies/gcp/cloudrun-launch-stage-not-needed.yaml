title: A Cloud Run resource that asks for a preview launch stage it does not use is updated on every run
effect: phantom-update
types: [gcp:cloudrunv2/service:Service, gcp:cloudrunv2/job:Job, gcp:cloudrunv2/workerPool:WorkerPool]
compare: launchStage
when: self in ['ALPHA', 'BETA'] && output in ['BETA', 'GA'] && self != output
cause: Cloud Run reports the stage of the features in use, not the stage that was asked for.
cure: Set `launchStage` to the stage that the state holds.
fix: {set: output}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-gcp/issues/2336
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/cloud_run_v2_service.html.markdown
examples:
  bad:
    - {at: launchStage, inputs: {location: us-east1, launchStage: BETA}, outputs: {launchStage: GA}}
  good:
    - {inputs: {location: us-east1}, outputs: {launchStage: GA}}
    - {inputs: {location: us-east1, launchStage: BETA}, outputs: {launchStage: BETA}}
