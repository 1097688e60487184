title: A role's expiry is read back in PostgreSQL's own format
effect: phantom-update
types: [postgresql:index/role:Role]
each: validUntil
when: >-
  !self.matches(r'^(-?infinity|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d+)?[+-]\d\d(:\d\d)?)?$')
cause: The provider stores the time as the server prints it, and compares the text.
cure: >-
  Write the same moment as `YYYY-MM-DD hh:mm:ss` with the server's offset from UTC. A suggested value ends in `+00`, which
  is right only for a server in UTC.
# For a date, or a time in UTC or with no zone. It takes the server to be in UTC.
fix:
  set: >-
    [self.sub(r'^([\d-]{10})$', '$1 00:00:00').sub(r'^([\d-]{10})[T ](\d\d:\d\d:\d\d)(\.0+)?(Z|\+00:?00| UTC)?$', '$1 $2+00')]
    .filter(time, time.matches(r'^[\d-]{10} [\d:]{8}\+00$'))[0]
proof: documented
sources: [https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go]
examples:
  bad:
    - at: validUntil
      inputs: {name: app, validUntil: "2030-01-31"}
    - at: validUntil
      inputs: {name: app, validUntil: "2030-01-31T12:30:00Z"}
  good:
    - inputs: {name: app, validUntil: "2030-01-31 00:00:00+00"}
    - inputs: {name: app, validUntil: infinity}
