name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: Swatinem/rust-cache@v2
      - uses: taiki-e/install-action@wasm-pack
      - run: npm run build
      - name: Attach the site to this run, as a zip
        uses: actions/upload-artifact@v4
        with:
          name: 8-puzzle-site
          path: dist
      - name: Attach the site to the release
        if: github.event_name == 'release'
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          zip -r ../8-puzzle-site.zip .
          gh release upload "$GITHUB_REF_NAME" ../8-puzzle-site.zip --clobber
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
