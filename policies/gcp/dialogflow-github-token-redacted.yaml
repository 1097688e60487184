title: A Dialogflow CX agent with a GitHub token is updated on every run
effect: phantom-update
types: [gcp:diagflow/cxAgent:CxAgent]
versions: ">=7.1, <7.5"
each: gitIntegrationSettings.githubSettings
when: "has(self.accessToken)"
cause: The API returns `REDACTED` in place of the token, and this provider version stores that.
cure: Upgrade the provider to 7.5.0 or later.
fix: {upgrade: 7.5.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/b90e368660b42879cb26bf5bb37e8a6be070086b
  - https://github.com/hashicorp/terraform-provider-google/issues/16434
examples:
  bad:
    - at: gitIntegrationSettings.githubSettings
      inputs: {gitIntegrationSettings: {githubSettings: {displayName: agent, accessToken: example}}}
  good:
    - inputs: {displayName: agent}
