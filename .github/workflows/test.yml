# Runs every test, and keeps the site and the npm package that were tested. The other workflows call this one.
name: Test

on:
  workflow_call:
    inputs:
      url:
        description: The site's address, for the picture in a link's preview card
        type: string
        default: ""

permissions:
  contents: read

jobs:
  test:
    # The image has rustup, Chromium, chromedriver, Firefox and ShellCheck. scripts/test installs the rest.
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install micromamba, for ready builds of Trunk, Binaryen, wasm-pack and actionlint
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Install a fixed Rust, since a later one brings new lints and other sizes
        run: |
          source scripts/setup.sh
          rustup toolchain install "$conda_rust" --no-self-update --profile default --target wasm32-unknown-unknown
          rustup default "$conda_rust"
      - uses: actions/cache@v5
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/setup.sh', 'Cargo.lock') }}
      - name: Install WebKit
        run: |
          source scripts/setup.sh
          sudo apt-get update
          sudo apt-get install -y "$(webkit_package)" xvfb
      - run: scripts/test --full
        env:
          TRAX_URL: ${{ inputs.url }}
      - uses: actions/upload-artifact@v5
        with:
          name: site
          path: dist
      - uses: actions/upload-artifact@v5
        with:
          name: download-npm
          path: pkg/*.tgz
          if-no-files-found: error
