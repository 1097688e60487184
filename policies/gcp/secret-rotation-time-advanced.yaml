title: A secret's next rotation time is set back after each rotation
effect: refresh-drift
types: [gcp:secretmanager/secret:Secret, gcp:secretmanager/regionalSecret:RegionalSecret]
compare: rotation.nextRotationTime
when: has(inputs.rotation.rotationPeriod) && self.endsWith('Z') && output.substring(0, 19) > self.substring(0, 19)
cause: Secret Manager moves the time on by one period at each rotation, and the provider plans to put the first one back.
cure: >-
  Put `{property}` in `ignoreChanges`. Refresh before you change the period, since that update sends the stored time,
  which may have passed.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/website/docs/r/secret_manager_secret.html.markdown?plain=1#L321
examples:
  bad:
    - at: rotation.nextRotationTime
      inputs: {rotation: {rotationPeriod: 86400s, nextRotationTime: "2026-01-01T00:00:00Z"}}
      outputs: {rotation: {rotationPeriod: 86400s, nextRotationTime: "2026-03-05T00:00:00Z"}}
  good:
    - {inputs: {rotation: {rotationPeriod: 86400s, nextRotationTime: "2026-01-01T00:00:00Z"}}, outputs: {}}
