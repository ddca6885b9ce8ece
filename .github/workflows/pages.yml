# Publishes the site on every push to main. Once, in a fork, enable workflows under Actions, and
# in Settings > Pages set Source to "GitHub Actions". A club's packs go in folders under packs/.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: requirements.lock
      - name: Build
        shell: bash
        run: |
          shopt -s nullglob
          options=()
          for manifest in packs/*/pack.y*ml; do options+=(--pack "$(dirname "$manifest")"); done
          python3 build.py "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
