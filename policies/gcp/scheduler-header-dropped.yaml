title: A Cloud Scheduler header that the provider drops from the state is updated on every run
effect: phantom-update
types: [gcp:cloudscheduler/job:Job]
when: >-
  key == 'Content-Type' && self == 'application/octet-stream'
  || key == 'User-Agent' && self == 'Google-Cloud-Scheduler'
table:
  - each: httpTarget.headers.*
  # App Engine appends its own name to a `User-Agent`, and the provider cuts only that off.
  - each: appEngineHttpTarget.headers.*
    when: key == 'Content-Type' && self == 'application/octet-stream'
  - compare: httpTarget.headers.Authorization
    when: (has(inputs.httpTarget.oidcToken) || has(inputs.httpTarget.oauthToken)) && self != output
    cause: The job's token takes the place of this header, and the state does not hold the program's value.
cause: This is the value that Cloud Scheduler sends by default, so the provider removes the header when it reads the job.
cure: Remove the header.
fix: {remove: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/cloudscheduler/resource_cloud_scheduler_job.go]
examples:
  bad:
    - at: httpTarget.headers["User-Agent"]
      inputs: {httpTarget: {uri: "https://example.com/", headers: {User-Agent: Google-Cloud-Scheduler}}}
    - at: httpTarget.headers.Authorization
      inputs: &token
        httpTarget:
          uri: https://example.com/
          headers: {Authorization: Bearer placeholder}
          oidcToken: {serviceAccountEmail: cron@shop.iam.gserviceaccount.com}
      outputs: {httpTarget: {uri: "https://example.com/", oidcToken: {serviceAccountEmail: cron@shop.iam.gserviceaccount.com}}}
    - at: appEngineHttpTarget.headers["Content-Type"]
      type: gcp:cloudscheduler/job:Job
      inputs: {appEngineHttpTarget: {headers: {Content-Type: application/octet-stream}}}
  good:
    - inputs: {appEngineHttpTarget: {headers: {User-Agent: Google-Cloud-Scheduler}}}
    - inputs: {httpTarget: {uri: "https://example.com/", headers: {Content-Type: application/json, Authorization: Bearer placeholder}}}
    - note: The provider stores this header if the API returns it.
      inputs: *token
      outputs: *token
