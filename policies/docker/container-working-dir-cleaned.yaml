title: A container whose `workingDir` ends in a slash is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
versions: ">=3"
# Older daemons keep the slash, so the inputs alone do not tell.
compare: workingDir
when: self != output && self.sub('/+$', '') == output
cause: From 26.1, Docker stores the path without the slash, and the provider compares the text.
cure: Remove the slash at the end.
fix: {set: output, safe: true}
proof: documented
sources: ["https://github.com/moby/moby/blob/v28.3.3/daemon/container.go#L375"]
examples:
  bad:
    - {at: workingDir, inputs: {name: web, workingDir: /app/}, outputs: {workingDir: /app}}
  good:
    - {inputs: {name: web, workingDir: /app/}, outputs: {}}
