title: A pipeline whose catalog has capital letters is replaced on every run
effect: phantom-replace
types: [databricks:index/pipeline:Pipeline]
versions: ">=1.7, <1.56"
each: catalog
canonical: self.lowerAscii()
cause: Databricks stores the name in lower case, and a change of catalog forces a new pipeline.
cure: Write the name in lower case, or upgrade the provider to 1.56.0 or later.
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/commit/5058e50a964339a88a794539255617f11fe7f9b2]
examples:
  bad:
    - {at: catalog, inputs: {name: orders, catalog: Sales}}
  good:
    - inputs: {name: orders, catalog: sales}
