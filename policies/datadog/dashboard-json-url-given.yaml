title: A JSON dashboard's `url` is given, although Datadog chooses it
effect: phantom-update
types: [datadog:index/dashboardJson:DashboardJson]
each: url
# The stored value is a path on Datadog's site.
when: self != '' && !self.startsWith('/dashboard/')
cause: The provider never sends `url`, and stores the path that Datadog gives the dashboard.
cure: Remove `url`, and read it as an output.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_dashboard_json.go]
examples:
  bad:
    - at: url
      inputs: {dashboard: {$json: {title: Jobs, description: null}}, url: "https://example.com/jobs"}
  good:
    - inputs: {dashboard: {$json: {title: Jobs, description: null}}}
    - inputs: {dashboard: {$json: {title: Jobs, description: null}}, url: /dashboard/abc-def-ghi/jobs}
