title: A function's default in quotes is read back with a cast
effect: phantom-update
types: [postgresql:index/function:Function]
versions: ">=3.8"
each: args[*]
# The provider splits the arguments at every comma, which a cast does not cure.
when: self.default.matches("^'[^',]*'$") && self.type in ['text', 'character varying', 'json', 'jsonb']
property: default
cause: PostgreSQL prints such a default with its type, and the provider compares the text.
cure: End the default with `::` and the argument's type. Write a `jsonb` value as PostgreSQL prints it.
fix: {set: "self.default + '::' + self.type", safe: true}
proof: documented
sources: [https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/model_pg_function.go#L160]
examples:
  bad:
    - at: args[0].default
      inputs: {name: greet, args: [{name: who, type: text, default: "'world'"}]}
  good:
    - inputs:
        name: greet
        args: [{name: who, type: text, default: "'world'::text"}, {name: times, type: integer, default: "1"}]
