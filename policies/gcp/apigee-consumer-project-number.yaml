title: An Apigee instance that accepts a project by its number is replaced on every run
effect: phantom-replace
types: [gcp:apigee/instance:Instance]
versions: "<6.44"
each: consumerAcceptLists[*]
when: "self.matches('^[0-9]+$')"
cause: The API returns project ids, and this provider version compares the text.
cure: >-
  Write the project's id, which is what the state holds. An upgrade to 6.44.0 also ends the fault, but the provider then
  overlooks any edit that keeps the list's length, such as swapping one project for another.
fix: false
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/f5d7644fbeccd453b947b1291e744fb50fd0811f
examples:
  bad:
    - at: consumerAcceptLists[0]
      inputs: {consumerAcceptLists: ["123456789012"]}
  good:
    - inputs: {consumerAcceptLists: [shop]}
