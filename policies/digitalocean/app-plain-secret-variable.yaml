title: An app's secret variable is read back encrypted
effect: refresh-drift
types: [digitalocean:index/app:App]
each: spec.**.envs[*]
property: value
table:
  - when: >-
      self.type == 'SECRET' && self.value != '' && !self.value.startsWith('EV[')
      && (size(path) == 3 ? inputs.spec : inputs.spec[path[1]][path[2]]).envs.all(env, has(env.type))
    symptom: the app will be redeployed after every refresh.
  # A `type` that is left out is unknown in the plan, so the set is saved as it was read.
  - when: >-
      self.type == 'SECRET' && self.value != '' && !self.value.startsWith('EV[')
      && (size(path) == 3 ? inputs.spec : inputs.spec[path[1]][path[2]]).envs.exists(env, !has(env.type))
    effect: phantom-update
    symptom: the app will be redeployed on every run.
cause: App Platform returns a secret only in encrypted form, which never equals the plain text.
cure: >-
  After the first deployment, use the encrypted `EV[…]` value from the app's spec in its place. Keep the plain text,
  which a new app needs.
risks: [breaks-fresh-deployment]
proof: reported
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/issues/1603
  - https://github.com/digitalocean/terraform-provider-digitalocean/issues/514
examples:
  bad:
    - at: spec.envs[0].value
      inputs: {spec: {name: shop, envs: [{key: TOKEN, type: SECRET, value: {$secret: placeholder}}]}}
    - at: spec.workers[0].envs[0].value
      inputs: {spec: {name: shop, workers: [{name: jobs, envs: [{key: TOKEN, type: SECRET, value: placeholder}]}]}}
    - at: spec.envs[0].value
      inputs: {spec: {name: shop, envs: [{key: TOKEN, type: SECRET, value: placeholder}, {key: STAGE, value: live}]}}
  good:
    - inputs:
        spec: {name: shop, envs: [{key: TOKEN, type: SECRET, value: 'EV[1:YQ==:Yg==]'}, {key: STAGE, value: live}]}
