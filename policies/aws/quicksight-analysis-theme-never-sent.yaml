title: An analysis's `themeArn` never reaches QuickSight
effect: missed-diff
types: [aws:quicksight/analysis:Analysis]
versions: ">=6, <=6.48.0"
each: themeArn
when: self != ''
severity: low
symptom: the analysis does not get this theme, and no update is planned.
cause: This provider version neither sends nor reads the theme.
cure: Upgrade the provider to 6.55.0 or later, and refresh.
fix: {upgrade: 6.55.0}
proof: documented
sources:
  - https://github.com/nuno407/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/quicksight/analysis.go
examples:
  bad:
    - {at: themeArn, inputs: {analysisId: sales, themeArn: "arn:aws:quicksight::aws:theme/MIDNIGHT"}}
  good:
    - inputs: {analysisId: sales}
