title: GitHub turns a plain team member into a maintainer
effect: refresh-drift
table:
  - types: [github:index/teamMembers:TeamMembers]
    each: members[*]
    when: self.?role.orValue('member') == 'member'
    rival:
      types: [github:index/membership:Membership]
      when: self.role == 'admin'
      pair: self.username.lowerAscii() == rival.username.lowerAscii()
  - types: [github:index/teamMembership:TeamMembership]
    effect: phantom-update
    when: self.?role.orValue('member') == 'member'
    rival:
      types: [github:index/membership:Membership]
      when: self.role == 'admin'
      pair: self.username.lowerAscii() == rival.username.lowerAscii()
    sources: [https://github.com/integrations/terraform-provider-github/blob/v6.13.0/docs/resources/team_membership.md]
  # Many teams have no maintainer and stay as they are, so only the stored roles can show a promotion.
  - types: [github:index/teamMembers:TeamMembers]
    compare: members[*]
    when: >-
      self.?role.orValue('member') == 'member' && outputs.members.exists(m, m.role == 'maintainer' &&
      m.username.lowerAscii() == self.username.lowerAscii())
    cure: &stored Give this user the `maintainer` role, unless someone promoted them by hand. An update undoes that.
  - types: [github:index/teamMembership:TeamMembership]
    effect: phantom-update
    compare: .
    when: self.?role.orValue('member') == 'member' && output.role == 'maintainer'
    cure: *stored
    sources: [https://github.com/integrations/terraform-provider-github/blob/v6.13.0/docs/resources/team_membership.md]
property: role
cause: >-
  GitHub makes an organization owner a maintainer of each of their teams, and may promote a member of a team that has no
  maintainer.
cure: Give this user the `maintainer` role.
fix: {set: "'maintainer'"}
risks: [widens-access]
proof: documented
sources: [https://github.com/integrations/terraform-provider-github/blob/v6.13.0/docs/resources/team_members.md]
examples:
  bad:
    - at: members[1].role
      inputs: {teamId: core, members: [{username: first, role: maintainer}, {username: owner, role: member}]}
      others:
        - {name: owner, type: 'github:index/membership:Membership', inputs: {username: owner, role: admin}}
    - at: role
      type: github:index/teamMembership:TeamMembership
      inputs: {teamId: core, username: owner}
      others:
        - {name: owner, type: 'github:index/membership:Membership', inputs: {username: owner, role: admin}}
    - at: members[0].role
      inputs: {teamId: core, members: [{username: first, role: member}]}
      outputs: {members: [{username: first, role: maintainer}]}
    - at: role
      type: github:index/teamMembership:TeamMembership
      inputs: {teamId: core, username: owner, role: member}
      outputs: {role: maintainer}
  good:
    - inputs: {teamId: core, members: [{username: first, role: member}, {username: owner, role: maintainer}]}
      others:
        - {name: owner, type: 'github:index/membership:Membership', inputs: {username: owner, role: admin}}
    - type: github:index/teamMembership:TeamMembership
      inputs: {teamId: core, username: first, role: member}
      others:
        - {name: first, type: 'github:index/membership:Membership', inputs: {username: first, role: member}}
