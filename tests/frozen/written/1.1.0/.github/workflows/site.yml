name: Site

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pages: read

env:
  # Where pip finds opmatrix: a git+https address, or the path of a wheel in this repository.
  # A repository variable of the same name takes its place.
  OPMATRIX_SOURCE: ""

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install opmatrix
        env:
          OVERRIDE: ${{ vars.OPMATRIX_SOURCE }}
        run: pip install "${OVERRIDE:-${OPMATRIX_SOURCE:?set OPMATRIX_SOURCE in this workflow}}"
      - run: opmatrix lint --format github
      - run: opmatrix generate --check --strict
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6
      - run: opmatrix site build
        env:
          OPMATRIX_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          # The `site_dir` of mkdocs.yml.
          path: "build/site"

  deploy:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
