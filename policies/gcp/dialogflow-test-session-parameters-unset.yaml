title: A Dialogflow CX test case without session parameters is updated on every run
family: filled-in
types: [gcp:diagflow/cxTestCase:CxTestCase]
versions: "<9.22"
path: testCaseConversationTurns[*].virtualAgentOutput.sessionParameters
value: "{}"
when: output.sessionParameters == '{}'
cause: The API fills in a default, and this provider version plans to remove it.
cure: Upgrade the provider to 9.22.0 or later.
fix: {upgrade: 9.22.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c4f84307b543eb0753ff70248dac60285d6d6111]
