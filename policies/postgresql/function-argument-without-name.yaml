title: A function with an unnamed argument is replaced on every run
effect: phantom-replace
types: [postgresql:index/function:Function]
versions: ">=3.8"
each: args[*]
when: empty(self.?name) && self.type != ''
property: name
cause: The provider expects a name before each type when it reads the definition, so it stores another type or none.
cure: >-
  Give the argument a `name`. The body can still refer to it by number. The function is replaced one last time.
fix: {set: "'arg' + string(key + 1)"}
risks: [replaces-resource]
proof: documented
sources: [https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/model_pg_function.go#L168]
examples:
  bad:
    - at: args[0].name
      inputs: {name: total, args: [{type: integer}]}
  good:
    - inputs: {name: total, args: [{name: id, type: integer}]}
