name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

# The runners follow the latest Rust, which brings new lints and changes the modules' sizes.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

concurrency: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - uses: taiki-e/install-action@v2
        with:
          tool: wasm-bindgen@0.2.130
      - id: pages
        uses: actions/configure-pages@v5
        # A release's zip is built even where Pages is off.
        continue-on-error: true
      - run: npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Attach the site to this run, as a zip
        uses: actions/upload-artifact@v7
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
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
