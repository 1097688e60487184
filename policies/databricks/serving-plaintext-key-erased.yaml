title: A serving endpoint with a key in plain text is updated on every run
effect: phantom-update
types: [databricks:index/modelServing:ModelServing]
versions: ">=1.48, <1.84"
each: config.servedEntities[*].externalModel.*.*
when: key.endsWith('Plaintext') && self != ''
cause: Databricks never returns the key, and these releases store its absence.
cure: Upgrade the provider to 1.84.0 or later.
fix: {upgrade: 1.84.0}
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/commit/165f8e0a7a4d08158f534b962e82c669dc872ee4]
examples:
  bad:
    - at: config.servedEntities[0].externalModel.openaiConfig.openaiApiKeyPlaintext
      inputs: {config: {servedEntities: [{externalModel: {openaiConfig: {openaiApiKeyPlaintext: example}}}]}}
  good:
    - inputs: {config: {servedEntities: [{externalModel: {openaiConfig: {openaiApiKey: "{{secrets/ai/key}}"}}}]}}
