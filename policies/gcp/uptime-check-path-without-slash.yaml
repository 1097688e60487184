title: An uptime check whose path has no leading slash is updated on every run
effect: phantom-update
types: [gcp:monitoring/uptimeCheckConfig:UptimeCheckConfig]
versions: <6.18
each: httpCheck.path
when: self != '' && !self.startsWith('/')
cause: The API adds the slash, and this provider version compares the text.
cure: Start the path with `/`, or upgrade the provider to 6.18.0 or later.
fix: {set: '''/'' + self', safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f4d0a5ecf9e926b8467b35b4f944ec02066f26c5]
examples:
  bad:
    - at: httpCheck.path
      inputs: {httpCheck: {path: health}}
  good:
    - inputs: {httpCheck: {path: /health}}
