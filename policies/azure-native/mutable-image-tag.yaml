title: A rebuilt image under the same tag is never deployed
effect: missed-diff
versions: ">=1"
# A tag with a digit in it may be a version or a commit, which does change.
when: "!self.contains('@') && self.matches('(^|/)[^/:]+(:[A-Za-z_-]+)?$')"
cause: A rebuild pushes new content under the same tag, so this input stays the same and nothing is rolled out.
cure: Pass the image's `repoDigest` (`ref` in docker-build), or give each build its own tag.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure/issues/1007
  - https://github.com/pulumi/pulumi-docker/issues/726
rival:
  types: [docker:index/image:Image, docker-build:index:Image]
table:
  - types: [azure-native:app:ContainerApp, "azure-native:app/*:ContainerApp"]
    each: template.containers[*].image
    rival:
      join: [{uses: template}]
      # A suffix, or a variable that names the build, makes a new revision.
      pair: >-
        self in items(rival.?imageName) + items(rival.?tags) && empty(inputs.template.?revisionSuffix)
        && !inputs.template.containers.exists(c, items(c.?env).exists(e,
        e.name.matches('(?i)digest|commit|(git|build|image)_?(sha|hash|id|number)')))
  - types: ["azure-native:containerinstance*:ContainerGroup"]
    each: containers[*].image
    rival:
      join: [{uses: containers}]
      pair: >-
        self in items(rival.?imageName) + items(rival.?tags)
        && !inputs.containers.exists(c, items(c.?environmentVariables).exists(e,
        e.name.matches('(?i)digest|commit|(git|build|image)_?(sha|hash|id|number)')))
  - types: ["azure-native:web*:WebApp", "azure-native:web*:WebAppSlot"]
    each: siteConfig.linuxFxVersion
    rival:
      join: [{uses: siteConfig}]
      # With DOCKER_ENABLE_CI, a push redeploys the app. A changed setting restarts it, which pulls the tag.
      pair: >-
        self.sub('(?i)^docker\\|', '') in items(rival.?imageName) + items(rival.?tags)
        && !items(inputs.siteConfig.?appSettings).exists(s, s.name == 'DOCKER_ENABLE_CI' && s.value == 'true')
        && !items(inputs.siteConfig.?appSettings).exists(e,
        e.name.matches('(?i)digest|commit|(git|build|image)_?(sha|hash|id|number)'))
    cure: >-
      Put the image's `repoDigest` (`ref` in docker-build) after `DOCKER|`, or give each build its own tag.
examples:
  bad:
    - at: template.containers[0].image
      inputs: {template: {containers: [{name: api, image: "${api.imageName}"}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: example.azurecr.io/api}}]
    - at: siteConfig.linuxFxVersion
      type: azure-native:web:WebApp
      inputs: {siteConfig: {linuxFxVersion: "DOCKER|${api.imageName}"}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - at: containers[0].image
      type: azure-native:containerinstance:ContainerGroup
      inputs: {containers: [{name: api, image: "${api.tags[0]}"}]}
      others: [{name: api, type: docker-build:index:Image, inputs: {tags: ["example.azurecr.io/api:latest"]}}]
  good:
    - inputs: {template: {containers: [{name: api, image: "${api.repoDigest}"}, {name: cache, image: redis}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - inputs: {template: {containers: [{name: api, image: "${api.imageName}"}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:3f9c2ab"}}]
    - note: Each build gets a revision of its own.
      inputs: {template: {revisionSuffix: build-412, containers: [{name: api, image: "${api.imageName}"}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - inputs:
        template:
          containers: [{name: api, image: "${api.imageName}", env: [{name: IMAGE_DIGEST, value: "${api.repoDigest}"}]}]
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - note: A job pulls the tag for each execution.
      type: azure-native:app:Job
      inputs: {template: {containers: [{name: api, image: "${api.imageName}"}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - note: The registry's webhook redeploys the app.
      type: azure-native:web:WebApp
      inputs:
        siteConfig: {linuxFxVersion: "DOCKER|${api.imageName}", appSettings: [{name: DOCKER_ENABLE_CI, value: "true"}]}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - note: A setting changes with each build.
      type: azure-native:web:WebApp
      inputs: {siteConfig: {linuxFxVersion: "DOCKER|${api.imageName}", appSettings: [{name: IMAGE_DIGEST, value: "${api.repoDigest}"}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - type: azure-native:containerinstance:ContainerGroup
      inputs: {containers: [{name: api, image: "${api.imageName}", environmentVariables: [{name: GIT_SHA, value: 3f9c2ab}]}]}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
