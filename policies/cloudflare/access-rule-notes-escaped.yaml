title: An access rule's notes or a lockdown's description are read back with HTML entities
effect: refresh-drift
types: [cloudflare:index/accessRule:AccessRule]
versions: ">=6, <6.15"
table:
  - each: notes
    when: &ampersand self.sub('&(amp|lt|gt|quot|#[0-9]+);', '').contains('&')
  - compare: notes
    when: >-
      self != output && output.matches('&(amp|lt|gt|quot|#[0-9]+);') && self.sub('[&<>"\']', '') ==
      output.sub('&(amp|lt|gt|quot|#[0-9]+);|["\']', '')
  - types: [cloudflare:index/zoneLockdown:ZoneLockdown]
    versions: ">=5, <6"
    effect: phantom-update
    each: description
    when: *ampersand
    cause: &escaped Cloudflare stores `&` as `&amp;`, and the provider compares the text.
    cure: Write the description without `&`.
    fix: false
    proof: reported
    sources: &report [https://github.com/cloudflare/terraform-provider-cloudflare/issues/2930]
    examples:
      bad: [{at: description, inputs: {description: R&D office}}]
  - types: [cloudflare:index/zoneLockdown:ZoneLockdown]
    versions: ">=6.4"
    severity: high
    each: description
    when: *ampersand
    symptom: the lockdown will be replaced after every refresh.
    cause: *escaped
    cure: Write the description without `&`. A new description replaces a deployed lockdown once more.
    risks: [replaces-resource]
    fix: false
    proof: reported
    sources: *report
    examples:
      bad: [{at: description, inputs: {description: R&D office}}]
cause: Cloudflare escapes the notes, and these releases compare the text.
cure: Upgrade the provider to 6.15.0 or later.
fix: {upgrade: 6.15.0}
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/b717f4deb9cef6a80d9ebdc736bfa8afecbc4fa6]
examples:
  bad:
    - {at: notes, inputs: {notes: R&D office}}
    - {at: notes, inputs: {notes: office <east>}, outputs: {notes: office &lt;east&gt;}}
  good:
    - {inputs: {notes: R&D office}, version: 6.15.0, outputs: {}}
    - {type: cloudflare:index/zoneLockdown:ZoneLockdown, inputs: {description: Research office}}
