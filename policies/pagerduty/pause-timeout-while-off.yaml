title: A service that sets a pause timeout while pausing is off is updated on every run
effect: phantom-update
types: [pagerduty:index/service:Service]
versions: ">=4"
each: autoPauseNotificationsParameters
when: self.enabled == false && self.timeout != 120
property: timeout
cause: The provider neither sends the timeout nor reads it back while `enabled` is `false`.
cure: Remove `timeout` until pausing is turned on.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.30.0/pagerduty/resource_pagerduty_service.go]
examples:
  bad:
    - {at: autoPauseNotificationsParameters.timeout, inputs: {autoPauseNotificationsParameters: {enabled: false, timeout: 300}}}
  good:
    - inputs: {autoPauseNotificationsParameters: {enabled: true, timeout: 300}}
    - inputs: {autoPauseNotificationsParameters: {enabled: false}}
