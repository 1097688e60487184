title: An AppStream stack lists only some of its user settings
effect: refresh-drift
types: [aws:appstream/stack:Stack]
each: userSettings
# AppStream has had at least five actions since the resource was added.
when: size(self) > 0 && size(self) < 5
cause: AppStream returns a setting for every action, and the provider plans to remove those that the program lacks.
cure: List every action. Refresh, and give those that you add the permission that the outputs show.
fix: false
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/pull/28766, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/website/docs/r/appstream_stack.html.markdown]
examples:
  bad:
    - {at: userSettings, inputs: {userSettings: [{action: FILE_DOWNLOAD, permission: DISABLED}]}}
  good:
    - inputs: {name: desktop}
