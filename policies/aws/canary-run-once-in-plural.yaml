title: A canary that runs once, with `rate(0 minutes)`, is updated on every run
family: respelled
types: [aws:synthetics/canary:Canary]
versions: "<6.10"
path: schedule.expression
value: rate(0 minutes)
stored: rate(0 minute)
cause: Synthetics returns `rate(0 hour)`, and this provider version takes only `rate(0 minute)` to mean the same.
cure: Write `rate(0 minute)`.
fix: {safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/aeb7416b27595dab177548d36c1cbc965f97c926]
