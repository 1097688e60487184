title: A rebuilt image under the same tag is never deployed
effect: missed-diff
versions: ">=5"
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
  pair: self in items(rival.?imageName) + items(rival.?tags)
table:
  - types: [azure:containerapp/app:App]
    each: template.containers[*].image
    rival:
      join: [{uses: template}]
      # A suffix, or a variable that names the build, makes a new revision.
      pair: >-
        self in items(rival.?imageName) + items(rival.?tags) && empty(inputs.template.?revisionSuffix)
        && !inputs.template.containers.exists(c, items(c.?envs).exists(e,
        e.name.matches('(?i)digest|commit|(git|build|image)_?(sha|hash|id|number)')))
  - types: [azure:containerservice/group:Group]
    each: containers[*].image
    rival: {join: [{uses: containers}]}
    cure: >-
      Pass the image's `repoDigest` (`ref` in docker-build), or give each build its own tag. Each new image then replaces
      the group, and clears what it holds outside a mounted share.
    risks: [replaces-resource]
  - types:
      - azure:appservice/linuxWebApp:LinuxWebApp
      - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
      - azure:appservice/windowsWebApp:WindowsWebApp
      - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
    each: siteConfig.applicationStack.dockerImageName
    rival:
      join: [{uses: siteConfig}]
      # The registry is given apart from the name. With DOCKER_ENABLE_CI, a push redeploys the app.
      pair: >-
        (items(rival.?imageName) + items(rival.?tags)).exists(name, ('/' + name).endsWith('/' + self))
        && inputs.?appSettings.?DOCKER_ENABLE_CI.orValue('') != 'true'
    cure: >-
      Give each build its own tag. If you pass the image's digest instead, cut the registry off its front, since the
      provider puts `dockerRegistryUrl` there.
examples:
  bad:
    - at: siteConfig.applicationStack.dockerImageName
      type: azure:appservice/linuxWebApp:LinuxWebApp
      inputs: {siteConfig: {applicationStack: {dockerImageName: "${api.imageName}"}}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example/api:latest"}}]
    - at: template.containers[0].image
      inputs: {template: {containers: [{name: api, image: "${api.imageName}"}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - at: containers[0].image
      type: azure:containerservice/group:Group
      inputs: {containers: [{name: api, image: "${other.imageName}"}]}
      others: [{name: other, type: docker:index/image:Image, inputs: {imageName: example.azurecr.io/api}}]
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
          containers: [{name: api, image: "${api.imageName}", envs: [{name: IMAGE_DIGEST, value: "${api.repoDigest}"}]}]
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - note: A job pulls the tag for each execution.
      type: azure:containerapp/job:Job
      inputs: {template: {containers: [{name: api, image: "${api.imageName}"}]}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
    - note: The registry's webhook redeploys the app.
      type: azure:appservice/linuxWebApp:LinuxWebApp
      inputs:
        appSettings: {DOCKER_ENABLE_CI: "true"}
        siteConfig: {applicationStack: {dockerImageName: "${api.imageName}"}}
      others: [{name: api, type: docker:index/image:Image, inputs: {imageName: "example.azurecr.io/api:latest"}}]
