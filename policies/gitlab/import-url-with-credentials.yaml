title: A project's import URL is read back without its credentials
effect: phantom-update
types: [gitlab:index/project:Project]
versions: ">=5"
each: importUrl
when: self.matches('^https?://[^/@]+:[^/@]+@')
cause: GitLab never returns the credentials in the URL, and the provider compares the text.
cure: >-
  Move them to `importUrlUsername` and `importUrlPassword`. Adding `importUrl` to `ignoreChanges` also works, but the
  provider then has only the stored URL, without credentials, to send for a mirror.
proof: documented
sources: ["https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/docs/resources/project.md?plain=1#L113"]
examples:
  bad:
    - at: importUrl
      inputs: {name: shop, importUrl: https://ci:example@git.example.com/shop.git}
  good:
    - inputs: {name: shop, importUrl: https://git.example.com/shop.git, importUrlUsername: ci}
