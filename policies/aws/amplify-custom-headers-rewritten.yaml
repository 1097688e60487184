title: Amplify returns an app's custom headers as JSON
effect: phantom-update
types: [aws:amplify/app:App]
compare: customHeaders
when: self.contains('customHeaders') && output.startsWith('[')
cause: Amplify turns the YAML into a JSON list, and the provider compares the text.
cure: Add `customHeaders` to `ignoreChanges`, which also hides later edits to them, or keep the headers in the repository's `customHttp.yml`.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/34318]
examples:
  bad:
    - at: customHeaders
      inputs: {customHeaders: "customHeaders:\n  - pattern: '**'\n    headers: [{key: X-Frame-Options, value: DENY}]\n"}
      outputs: {customHeaders: '[{"pattern":"**","headers":[{"key":"X-Frame-Options","value":"DENY"}]}]'}
  good:
    - inputs: {customHeaders: "customHeaders:\n  - pattern: '**'\n    headers: [{key: X-Frame-Options, value: DENY}]\n"}
      outputs: {}
