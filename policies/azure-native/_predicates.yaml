tagsTrackContent:
  description: A tag is named for a hash or a version, so it changes along with the content.
  expression: inputs.?tags.orValue({}).exists(name, name.matches('(?i)hash|checksum|digest|md5|commit|version'))
holdsResourceId:
  description: The text has a resource id in it, with other text before it. A secret does not count, since it is compared in full.
  params: [text, input]
  expression: >-
    !(input in resource.secrets)
    && text.matches('(?is)[<{\\s].*/subscriptions/[^/\\s]+/resourcegroups/[^/\\s]+/providers/microsoft[^/\\s]+/')
