title: A label's color is given by name and stored in hex
effect: phantom-update
types: [gitlab:index/projectLabel:ProjectLabel]
versions: ">=6, <9"
each: color
when: self.matches('^[A-Za-z]+$')
cause: GitLab returns the color in hex notation, and these releases compare the text.
cure: Write `color` in hex, as the state has it, or upgrade to 9.2.0 or later.
proof: documented
sources:
  - https://github.com/gitlabhq/terraform-provider-gitlab/blob/v18.2.0/CHANGELOG.md
  - https://github.com/gitlabhq/terraform-provider-gitlab/blob/v18.2.0/docs/resources/project_label.md
examples:
  bad:
    - {at: color, inputs: {project: "42", name: bug, color: red}}
  good:
    - inputs: {project: "42", name: bug, color: "#FF0000"}
    - {version: 9.2.0, inputs: {project: "42", name: bug, color: red}}
