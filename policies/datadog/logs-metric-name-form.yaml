title: A log metric whose name Datadog rewrites is replaced on every run
effect: phantom-replace
types: [datadog:index/logsMetric:LogsMetric]
versions: ">=4.20, <4.29"
each: name
when: self.matches('[^A-Za-z0-9_.]')
cause: Datadog turns hyphens, spaces and other such characters into underscores, and the name cannot change in place.
cure: Upgrade to 4.29.0 or later, which compares the name in Datadog's form.
fix: {upgrade: 4.29.0}
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/commit/eae15a67ab6c60f3546bc61c5584d27523c97d9f]
examples:
  bad:
    - {at: name, inputs: {name: web-app.errors}}
  good:
    - inputs: {name: web_app.errors}
    - {version: 4.29.0, inputs: {name: web-app.errors}}
