- id: opmatrix-lint
  name: opmatrix lint
  description: Find mistakes in the project's specs.
  entry: opmatrix lint
  language: python
  pass_filenames: false
  files: \.(ya?ml|json)$
- id: opmatrix-generate
  name: opmatrix generate --check
  description: Fail if a generated file is out of date.
  entry: opmatrix generate --check
  language: python
  pass_filenames: false
  always_run: true
