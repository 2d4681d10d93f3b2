# yaml-language-server: $schema=specs/schema/project.schema.json
format: 1

# `opmatrix generate` writes these; keep them in git.
outputs:
  - each: release
    path: tables/{id}-{release}.md
  - each: backend
    template: constants
    path: constants/{module}.py

# It also keeps the marked regions of these files current.
regions: [README.md]
