title: Glue replaces the SQL of a validated Athena view with an encoded form
effect: phantom-update
types: [aws:glue/catalogTable:CatalogTable]
# Glue may also return no text, and the provider then keeps the program's.
compare: viewDefinition.representations[*]
when: >-
  self.dialect == 'ATHENA' && output.dialect == 'ATHENA'
  && !self.viewOriginalText.startsWith('/* Presto View') && output.viewOriginalText.startsWith('/* Presto View')
property: viewOriginalText
cause: Glue stores the view as a `Presto View` comment in base64, and the provider compares that with your SQL.
cure: Add `{property}` to `ignoreChanges`. Take it out for any update of the view, which would otherwise send the encoded text as its SQL.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/49731]
examples:
  bad:
    - at: viewDefinition.representations[0].viewOriginalText
      inputs: &view
        databaseName: lake
        viewDefinition: {representations: [{dialect: ATHENA, dialectVersion: "3", validationConnection: athena, viewOriginalText: SELECT 1}]}
      outputs:
        viewDefinition: {representations: [{dialect: ATHENA, dialectVersion: "3", validationConnection: athena, viewOriginalText: "/* Presto View: e30= */"}]}
  good:
    - {inputs: *view, outputs: {}}
    - inputs:
        databaseName: lake
        viewDefinition: {representations: [{dialect: SPARK, dialectVersion: "1.0", viewOriginalText: SELECT 1}]}
