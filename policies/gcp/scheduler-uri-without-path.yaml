title: A scheduler job whose URI has no path is updated on every run
effect: phantom-update
types: [gcp:cloudscheduler/job:Job]
versions: <6.32
each: httpTarget.uri
when: self.matches('^https?://[^/?#]+$')
cause: The API adds a final slash, and this provider version compares the text.
cure: End the URI with `/`, or upgrade the provider to 6.32.0 or later.
fix: {set: self + '/', safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/96db40ba5705fe2ac2b567e358d57ae11b6ff0f7]
examples:
  bad:
    - at: httpTarget.uri
      inputs: {httpTarget: {uri: 'https://api.example.com'}}
  good:
    - inputs: {httpTarget: {uri: 'https://api.example.com/'}}
