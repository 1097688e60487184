title: A network attachment drops the project that Composer adds to it
effect: refresh-drift
severity: high
types: [gcp:compute/networkAttachment:NetworkAttachment]
when: self.?connectionPreference.orValue('') != 'ACCEPT_AUTOMATIC'
property: producerAcceptLists
rival:
  types: [gcp:composer/environment:Environment]
  join: [{refers: config.nodeConfig.composerNetworkAttachment}]
cause: >-
  Composer adds its own project to the attachment's list. After a refresh the next update removes it, or before
  8.31.0 replaces the attachment, and the environment loses it.
cure: Put `producerAcceptLists` in `ignoreChanges`. That also hides your own edits, such as taking a project off the list.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/website/docs/r/composer_environment.html.markdown?plain=1#L390
examples:
  bad:
    - at: producerAcceptLists
      inputs: {name: airflow}
      others:
        - {name: other, type: gcp:composer/environment:Environment, inputs: {config: {nodeConfig: {composerNetworkAttachment: "${subject.id}"}}}}
  good:
    - inputs: {name: airflow}
      ignoreChanges: [producerAcceptLists]
      others:
        - {name: other, type: gcp:composer/environment:Environment, inputs: {config: {nodeConfig: {composerNetworkAttachment: "${subject.id}"}}}}
    - {inputs: {name: airflow}}
    - inputs: {name: airflow, connectionPreference: ACCEPT_AUTOMATIC}
      others:
        - {name: other, type: gcp:composer/environment:Environment, inputs: {config: {nodeConfig: {composerNetworkAttachment: "${subject.id}"}}}}
