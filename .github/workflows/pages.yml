# Publishes the studio at the top of the site, and the campaign under play/.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install .
      - name: Fetch the pinned libraries, so that the site asks nothing of a CDN
        run: npm install --no-save --no-package-lock --ignore-scripts $(python -m lonehand.studio.libraries)
      - run: lonehand studio --out site --runtime node_modules
      - run: lonehand export --out site/play --runtime node_modules/pyodide
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
