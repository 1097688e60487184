title: A current secret version whose stages lack `AWSCURRENT` is updated again and again
effect: refresh-drift
types: [aws:secretsmanager/secretVersion:SecretVersion]
compare: versionStages
when: size(self) > 0 && 'AWSCURRENT' in output && self.all(stage, stage != 'AWSCURRENT')
table:
  # These versions save the stages as they were planned, until a refresh reads them.
  - {versions: ">=6.51"}
  - {versions: "<6.51", effect: phantom-update}
cause: Secrets Manager keeps `AWSCURRENT` on a secret's only or current version, and it cannot be removed from there.
cure: >-
  Add `versionStages` to `ignoreChanges`. Listing `AWSCURRENT` also ends the diff, but once the secret has a newer
  value, an update can make this old one current again.
fix: {ignore: true}
proof: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/secretsmanager_secret_version.html.markdown
examples:
  bad:
    - at: versionStages
      inputs: {secretId: token, secretString: {$secret: example}, versionStages: [blue]}
      outputs: {versionStages: [AWSCURRENT, blue]}
      replay: &lab
        needs:
          - &token {name: token, type: aws:secretsmanager/secret:Secret, inputs: {}}
        written: {secretId: "${token.id}"}
    - {at: versionStages, version: 6.32.0, inputs: {versionStages: [blue]}, outputs: {versionStages: [blue, AWSCURRENT]}, replay: {skip: It is not set up for the lab.}}
  good:
    - inputs: {secretId: token, secretString: {$secret: example}, versionStages: [blue, AWSCURRENT]}
      outputs: {versionStages: [AWSCURRENT, blue]}
      replay: *lab
    - note: Another version is the current one.
      inputs: {secretId: token, secretString: {$secret: example}, versionStages: [AWSPENDING]}
      outputs: {versionId: one}
      replay:
        needs:
          - *token
          - {name: current, type: aws:secretsmanager/secretVersion:SecretVersion, inputs: {secretId: "${token.id}", secretString: current}}
        written: {secretId: "${current.secretId}"}
