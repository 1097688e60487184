title: An edit to local files that are named only by path is not planned
effect: missed-diff
ignorable: false
symptom: an edit to the files will never be planned.
table:
  - types: [docker:index/container:Container]
    each: uploads[*]
    when: "!empty(self.?source) && empty(self.?sourceHash) && !looksVersioned(self.source.sub('^.*/', ''))"
    property: source
    cure: >-
      Set `sourceHash` to a hash of the file, or pass its text in `content`. This edit and each new content then replace
      the container, which loses the files that are not in a volume.
    risks: [replaces-resource, loses-data]
  - types: [docker:index/remoteImage:RemoteImage]
    when: >-
      has(self.build.context) && empty(self.?triggers) && empty(self.build.?remoteContext) &&
      !self.build.context.contains('://') && (self.name.endsWith(':latest') || !self.name.matches(':[^/]*$')) &&
      !['buildArg', 'buildArgs', 'label', 'labels'].exists(k, looksVersioned(toJson(self.build[?k].orValue({}))))
    property: build.context
    cure: >-
      Set `keepLocally: true` and deploy that first, since a replacement otherwise ends by removing the image that it
      has just built. Then put a hash of the sources in `triggers`.
    sources: [https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/docs/resources/image.md]
cause: The provider compares the path, and never looks at what the files hold.
cure: Pass a hash of the files as well.
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container.go
examples:
  bad:
    - at: uploads[0].source
      inputs: {name: web, uploads: [{file: /etc/app.conf, source: ./app.conf}]}
    - at: build.context
      type: docker:index/remoteImage:RemoteImage
      inputs: {name: app, build: {context: ./app}}
  good:
    - type: docker:index/remoteImage:RemoteImage
      inputs: {name: app, build: {context: ./app, buildArgs: {COMMIT: 3f9c2ab}}}
    - inputs: {name: web, uploads: [{file: /etc/app.conf, source: ./app.conf, sourceHash: 0a1b2c}]}
    - inputs: {name: web, uploads: [{file: /etc/app.conf, content: debug = false}]}
    - type: docker:index/remoteImage:RemoteImage
      inputs: {name: app, build: {context: ./app}, triggers: {sources: 0a1b2c}}
    - note: A new tag builds a new image.
      type: docker:index/remoteImage:RemoteImage
      inputs: {name: "app:1.4.2", build: {context: ./app}}
