# A format-1 project that uses every key. Never edit it: later releases have to open it as it is.
format: 1
kind: project
specs: specs
templates: templates
outputs:
  - {each: release, path: "tables/{id}-{release}.md"}
  - {each: backend, template: constants, path: "constants/{module}.py"}
  - {spec: frozen@1.10, template: names, path: names.txt}
regions: [README.md]
site: {catalogue: false, intro: A frozen project.}
