title: A browser test that uploads a file is updated on every run
effect: phantom-update
types: [datadog:index/syntheticsTest:SyntheticsTest]
versions: ">=4.20, <4.39"
each: browserSteps[*].params.files
when: json(self).exists(file, has(file.content))
cause: Datadog returns a `bucketKey` in place of the file's `content`, and these releases store that.
cure: Upgrade to 4.39.0 or later, and run one more update.
fix: {upgrade: 4.39.0}
proof: reported
sources: [https://github.com/DataDog/terraform-provider-datadog/pull/2731]
examples:
  bad:
    - at: browserSteps[0].params.files
      inputs: &test
        type: browser
        browserSteps: [{name: upload, type: uploadFiles, params: {files: {$json: [{name: a.txt, content: hi, size: 2}]}}}]
  good:
    - {version: 4.39.0, inputs: *test}
