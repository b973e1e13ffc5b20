name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# The runners follow the latest Rust, which brings new lints and changes the modules' sizes.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - uses: taiki-e/install-action@v2
        with:
          tool: wasm-bindgen@0.2.130,wasm-pack@0.14.0
      - run: npm test
      - run: npm run test:install

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, rust: 1.95.0 }
          - { os: macos-latest, rust: 1.95.0 }
          # The oldest that the README allows.
          - { os: ubuntu-latest, rust: 1.88.0 }
    runs-on: ${{ matrix.os }}
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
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
      - run: npm run build
      - run: cargo test --locked --workspace
