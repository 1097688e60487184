title: A project and a `ProjectPushRules` both set the push rules
effect: refresh-drift
types: [gitlab:index/project:Project]
each: pushRules
when: "!empty(self)"
rival:
  types: [gitlab:index/projectPushRules:ProjectPushRules]
  join: [{refers: project}]
  pair: >-
    rival.exists(name, name != 'project' && !name.startsWith('_')
    && (name in self ? self[name] != rival[name] : isSet(rival[name])))
cause: A project has one set of push rules, so after a refresh each resource undoes the other.
cure: Move every rule into the `ProjectPushRules`, and remove `pushRules` from the project.
proof: documented
sources:
  - https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project_push_rules.md?plain=1#L19
examples:
  bad:
    - at: pushRules
      inputs: {name: shop, pushRules: {preventSecrets: true}}
      others:
        - name: rules
          type: gitlab:index/projectPushRules:ProjectPushRules
          inputs: {project: "${subject.id}", denyDeleteTag: true}
  good:
    - inputs: {name: shop}
      others:
        - name: rules
          type: gitlab:index/projectPushRules:ProjectPushRules
          inputs: {project: "${subject.id}", denyDeleteTag: true}
    - note: Both set the same rules.
      inputs: {name: shop, pushRules: {denyDeleteTag: true}}
      others:
        - name: rules
          type: gitlab:index/projectPushRules:ProjectPushRules
          inputs: {project: "${subject.id}", denyDeleteTag: true}
