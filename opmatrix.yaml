# yaml-language-server: $schema=specs/schema/project.schema.json
format: 1
site: {check: true}
outputs:
  - each: release
    path: tables/{id}-{release}.md
  - spec: openvino@5
    path: tables/openvino-opset5.md
  - each: backend
    template: constants
    path: generator/opmatrix/constants/{module}.py
