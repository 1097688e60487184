title: A group or entity removes what a separate resource gives it
effect: refresh-drift
when: "!self[?row.flag].orValue(false)"
rival:
  pair: >-
    empty(self[?row.list]) ? unknown(rival[row.list]) || size(rival[row.list]) > 0
    : rival[row.list].exists(e, !(e in self[row.list]))
    || (rival.?exclusive.orValue(true) && self[row.list].exists(e, !(e in rival[row.list])))
table:
  - types: [vault:identity/group:Group]
    values: {flag: externalPolicies, list: policies}
    fix: {set: {externalPolicies: "true"}}
    property: policies
    rival: {types: [vault:identity/groupPolicies:GroupPolicies], join: [{refers: groupId}]}
  - types: [vault:identity/group:Group]
    values: {flag: externalMemberEntityIds, list: memberEntityIds}
    fix: {set: {externalMemberEntityIds: "true"}}
    property: memberEntityIds
    rival: {types: [vault:identity/groupMemberEntityIds:GroupMemberEntityIds], join: [{refers: groupId}]}
    cure: >-
      Set `externalMemberEntityIds: true`. The provider then ignores this resource's own list, so move its entries to
      the other resource.
  - types: [vault:identity/group:Group]
    values: {flag: externalMemberGroupIds, list: memberGroupIds}
    fix: {set: {externalMemberGroupIds: "true"}}
    property: memberGroupIds
    rival: {types: [vault:identity/groupMemberGroupIds:GroupMemberGroupIds], join: [{refers: groupId}]}
    cure: >-
      Set `externalMemberGroupIds: true`. The provider then ignores this resource's own list, so move its entries to
      the other resource.
  - types: [vault:identity/entity:Entity]
    values: {flag: externalPolicies, list: policies}
    fix: {set: {externalPolicies: "true"}}
    property: policies
    rival: {types: [vault:identity/entityPolicies:EntityPolicies], join: [{refers: entityId}]}
    sources: [https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/website/docs/r/identity_entity.html.md]
cause: >-
  This resource owns the whole list unless it is marked external, so after a refresh each resource undoes the other.
cure: >-
  Set `externalPolicies: true`. The provider then ignores this resource's own list, so move its entries to the other
  resource.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/website/docs/r/identity_group.html.md]
examples:
  bad:
    - at: policies
      inputs: {name: ops, type: internal}
      others:
        - name: access
          type: 'vault:identity/groupPolicies:GroupPolicies'
          inputs: {groupId: '${subject.id}', policies: [read]}
    - at: memberEntityIds
      inputs: {name: ops, type: internal, externalPolicies: true, externalMemberEntityIds: false}
      others:
        - name: members
          type: 'vault:identity/groupMemberEntityIds:GroupMemberEntityIds'
          inputs: {groupId: '${subject.id}', memberEntityIds: [abc]}
    - at: memberGroupIds
      type: vault:identity/group:Group
      inputs: {name: ops, type: internal}
      others:
        - name: second
          type: 'vault:identity/groupMemberGroupIds:GroupMemberGroupIds'
          inputs: {groupId: '${subject.id}', memberGroupIds: [abc]}
    - at: policies
      type: vault:identity/entity:Entity
      inputs: {name: app}
      others:
        - name: second
          type: 'vault:identity/entityPolicies:EntityPolicies'
          inputs: {entityId: '${subject.id}', policies: [read]}
    - at: memberEntityIds
      note: The members are not known yet.
      inputs: {name: ops, type: internal}
      others:
        - name: members
          type: 'vault:identity/groupMemberEntityIds:GroupMemberEntityIds'
          inputs: {groupId: '${subject.id}', memberEntityIds: ['${unknown}']}
  good:
    - inputs: {name: ops, type: internal, policies: [read]}
    - inputs: {name: ops, type: internal, externalPolicies: true}
      others:
        - name: access
          type: 'vault:identity/groupPolicies:GroupPolicies'
          inputs: {groupId: '${subject.id}', policies: [read]}
    - note: Both resources ask for the same list.
      inputs: {name: ops, type: internal, policies: [read]}
      others:
        - name: access
          type: 'vault:identity/groupPolicies:GroupPolicies'
          inputs: {groupId: '${subject.id}', policies: [read]}
