title: A column's type has a space after a comma
effect: phantom-update
types: [databricks:index/sqlTable:SqlTable]
versions: ">=1.54"
each: columns[*].type
when: self.matches(r'(?i)^(map|array|struct|decimal)[<(][^\x27"`]*$') && self.contains(', ')
canonical: self.sub('([,:]) +', '$1')
symptom: every run after the first will see a new type, and fail because a column's type cannot be changed.
cause: Databricks returns the type without these spaces, and the provider compares the two as text.
cure: Write the type without spaces after its commas and colons.
fix: {safe: true}
proof: reported
sources: [https://github.com/databricks/terraform-provider-databricks/issues/4192, https://github.com/databricks/terraform-provider-databricks/blob/v1.120.0/catalog/resource_sql_table.go]
examples:
  bad:
    - {at: "columns[0].type", inputs: {name: bids, columns: [{name: prices, type: "map<double, double>"}]}}
    - {at: "columns[0].type", inputs: {name: bids, columns: [{name: offer, type: "struct<id: int, price: double>"}]}}
  good:
    - inputs: {name: bids, columns: [{name: prices, type: "map<double,double>"}]}
