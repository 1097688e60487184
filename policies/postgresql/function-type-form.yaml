title: A function whose type or language is not spelt as PostgreSQL prints it is replaced on every run
effect: phantom-replace
types: [postgresql:index/function:Function]
versions: ">=3.8"
# A short name, a built-in name in capitals, or a length, which PostgreSQL does not keep for a function.
when: >-
  self.matches(r'(?i)^(int[248]?|bool|varchar|char|float[48]?|decimal|time(stamp)?(tz)?)(\[\])?$') ||
  self.matches(r'^(TEXT|INTEGER|BIGINT|SMALLINT|BOOLEAN|NUMERIC|UUID|JSONB?|DATE|VOID|TRIGGER|RECORD)(\[\])?$') ||
  self.matches(r'(?i)^(varchar|character.varying|numeric|decimal)\s*\(')
table:
  - {each: "args[*].type"}
  - {each: returns}
  - {each: language, when: "self in ['SQL', 'PLPGSQL']"}
cause: The provider reads the definition as PostgreSQL prints it, and compares the text.
cure: >-
  Write the full name in lower case, with no length: `integer` for `int`, `character varying` for `varchar(20)`, `sql`
  for `SQL`.
fix:
  set: >-
    [self.lowerAscii().sub(r'\s*\(.*\)|\[\]$', '')].map(name, {'int': 'integer', 'int2': 'smallint', 'int4': 'integer',
    'int8': 'bigint', 'bool': 'boolean', 'varchar': 'character varying', 'char': 'character', 'float4': 'real',
    'float': 'double precision', 'float8': 'double precision', 'decimal': 'numeric', 'time': 'time without time zone',
    'timetz': 'time with time zone', 'timestamp': 'timestamp without time zone',
    'timestamptz': 'timestamp with time zone'}[?name].orValue(name))[0] + (self.endsWith('[]') ? '[]' : '')
  safe: true
proof: documented
sources:
  - https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_function.go#L264
examples:
  bad:
    - at: args[0].type
      inputs: {name: total, args: [{name: id, type: int}]}
    - at: args[0].type
      inputs: {name: total, args: [{name: id, type: varchar(20)}]}
    - at: returns
      inputs: {name: stamp, returns: TRIGGER}
    - at: language
      inputs: {name: total, language: SQL}
  good:
    - inputs: {name: total, language: sql, returns: SETOF integer, args: [{name: at, type: timestamp with time zone}]}
