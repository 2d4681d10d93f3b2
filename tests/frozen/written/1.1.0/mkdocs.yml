site_name: Operator support
# Only the 404 page and the sitemap need the address; the workflow supplies it.
site_url: !ENV OPMATRIX_SITE_URL
docs_dir: site
site_dir: build/site

# Operator pages stay out of `nav`: there they would make the build ten times slower.
nav:
  - Home: index.md
  - Matrix: matrix/index.md
  - Check a model: check.md
  - Backends: backends/index.md
  - Operators: operators/index.md
  - Compare: compare.md
  - Data: data.md

theme:
  name: material
  # Web fonts would load from another host, as would the statistics of a `repo_url`.
  font: false
  icon:
    logo: material/view-grid-outline
  features: [content.code.copy, navigation.footer, navigation.tabs, navigation.top]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

# The site brings a search of its own.
plugins: []

extra_css: [assets/opmatrix/site.css]
extra_javascript:
  - {path: assets/opmatrix/site.js, type: module}

markdown_extensions:
  - pymdownx.superfences
  - toc: {toc_depth: 3, permalink: true}

validation:
  anchors: warn
  omitted_files: ignore
