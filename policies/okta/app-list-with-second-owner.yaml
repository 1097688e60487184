title: Two resources write one of an app's lists
effect: refresh-drift
table:
  - types: [okta:index/appGroupAssignments:AppGroupAssignments]
    property: groups
    rival:
      types: [okta:index/appGroupAssignments:AppGroupAssignments, okta:app/groupAssignment:GroupAssignment]
      join: [{same: appId}]
      pair: >-
        has(rival.groupId)
        ? (unknown(rival.groupId) ? !hasUnknown(items(self.?groups)) : !items(self.?groups).exists(g, g.id == rival.groupId))
        : hasUnknown([items(self.?groups), items(rival.?groups)])
        || items(self.?groups).map(g, g.id).sort() != items(rival.?groups).map(g, g.id).sort()
    cure: >-
      Put all of the app's groups in one `AppGroupAssignments`. Remove the other resource from the program and run
      `pulumi state delete` on it, since a real delete unassigns its groups.
  - types: [okta:app/oAuth:OAuth]
    property: redirectUris
    rival:
      types: [okta:app/oAuthRedirectUri:OAuthRedirectUri]
      join: [{refers: appId}]
      pair: "!(rival.uri in items(self.?redirectUris))"
    cure: >-
      List the URI in `redirectUris` too. `ignoreChanges` also ends the diff, but any update of the app then removes the
      URIs that no refresh has stored.
    sources: [https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/app_oauth_redirect_uri.md]
cause: This resource reads the app's whole list, and removes the entries that the other one adds.
cure: Keep the list in one resource.
proof: documented
sources: [https://github.com/okta/terraform-provider-okta/blob/v6.12.0/docs/resources/app_group_assignments.md]
examples:
  bad:
    - at: groups
      inputs: {appId: wiki, groups: [{id: staff}]}
      others:
        - name: second
          type: 'okta:index/appGroupAssignments:AppGroupAssignments'
          inputs: {appId: wiki, groups: [{id: guests}]}
    - at: groups
      inputs: {appId: wiki, groups: [{id: staff}]}
      others:
        - {name: second, type: 'okta:app/groupAssignment:GroupAssignment', inputs: {appId: wiki, groupId: guests}}
    - at: redirectUris
      type: okta:app/oAuth:OAuth
      inputs: {label: Wiki, type: web, redirectUris: ["https://example.com/a"]}
      others:
        - name: second
          type: 'okta:app/oAuthRedirectUri:OAuthRedirectUri'
          inputs: {appId: '${subject.id}', uri: 'https://example.com/b'}
  good:
    - inputs: {appId: wiki, groups: [{id: staff}, {id: guests}]}
      others:
        - name: second
          type: 'okta:index/appGroupAssignments:AppGroupAssignments'
          inputs: {appId: chat, groups: [{id: guests}]}
    - note: The list holds the group too.
      inputs: {appId: wiki, groups: [{id: staff}, {id: guests}]}
      others:
        - {name: second, type: 'okta:app/groupAssignment:GroupAssignment', inputs: {appId: wiki, groupId: guests}}
    - type: okta:app/oAuth:OAuth
      inputs: {label: Wiki, type: web, redirectUris: ["https://example.com/a"]}
      ignoreChanges: [redirectUris]
      others:
        - name: second
          type: 'okta:app/oAuthRedirectUri:OAuthRedirectUri'
          inputs: {appId: '${subject.id}', uri: 'https://example.com/b'}
