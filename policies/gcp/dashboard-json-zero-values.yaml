title: A dashboard whose JSON spells out zero, false or empty values is updated on every run
effect: phantom-update
types: [gcp:monitoring/dashboard:Dashboard]
each: dashboardJson.**
when: >-
  type(key) == string && (
    type(self) == int ? self == 0 && key != 'doubleValue' :
    type(self) == bool ? !self :
    type(self) == list ? size(self) == 0 :
    type(self) == map ? key == 'labels' && size(self) == 0 :
    self == '' ? key in ['title', 'subtitle', 'label', 'legendTemplate', 'templateVariable', 'unitOverride', 'filter'] :
    self.matches('^([A-Z_]+_UNSPECIFIED|ALIGN_NONE|REDUCE_NONE)$'))
cause: The API leaves zero values out of its answer, and the provider forgives only keys that the server adds.
cure: >-
  Delete keys that hold `0`, `false`, an empty list or string, or a default such as `..._UNSPECIFIED` from the JSON. If
  the dashboard still has another value there, deploy first, since deleting a key alone may plan nothing.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/16173
  - https://github.com/hashicorp/terraform-provider-google/issues/7242
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/monitoring/resource_monitoring_dashboard.go
examples:
  bad:
    - at: dashboardJson.mosaicLayout.tiles[0].xPos
      inputs: {dashboardJson: {$json: {displayName: Shop, mosaicLayout: {columns: 12, tiles: [{xPos: 0, width: 6, height: 4}]}}}}
    - at: dashboardJson.dashboardFilters
      inputs: {dashboardJson: {$json: {displayName: Shop, dashboardFilters: []}}}
    - at: dashboardJson.gridLayout.widgets[0].text.format
      inputs: {dashboardJson: {$json: {displayName: Shop, gridLayout: {widgets: [{text: {format: FORMAT_UNSPECIFIED}}]}}}}
  good:
    - inputs: {dashboardJson: {$json: {displayName: Shop, mosaicLayout: {columns: 12, tiles: [{xPos: 6, width: 6, height: 4}]}}}}
    - note: An empty widget and a label with no value are kept.
      inputs: {dashboardJson: {$json: {displayName: Shop, labels: {retail: ""}, gridLayout: {widgets: [{blank: {}}]}}}}
