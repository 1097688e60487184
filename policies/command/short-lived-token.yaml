title: A command that is given a short-lived token runs again on every update
effect: phantom-update
types: [command:local:Command, command:remote:Command]
versions: ">=1"
each: environment.*
when: isShortLivedToken(self) && (has(inputs.create) || has(inputs.update))
symptom: the command will run again whenever the token is renewed, which is usually on every run.
cause: Any change to a command's inputs runs `update`, or `create` if there is none.
cure: >-
  Have the command fetch the token itself. The edit runs it once more. With `ignoreChanges`, a later run would get a token
  that has expired.
proof: documented
sources:
  - https://github.com/pulumi/pulumi-command/blob/v1.2.1/provider/pkg/provider/common/inputs.go
  - https://github.com/pulumi/pulumi-command/issues/751
examples:
  bad:
    - {at: environment.TOKEN, inputs: {create: ./deploy.sh, environment: {TOKEN: {$secret: ya29.example}}}}
  good:
    - inputs: {delete: ./cleanup.sh, environment: {TOKEN: {$secret: ya29.example}}}
    - inputs: {create: ./deploy.sh, environment: {TOKEN: {$secret: ghp_example}}}
