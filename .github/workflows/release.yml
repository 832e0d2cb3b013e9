# Makes a tag such as v1.0.0 into a release: the programs, the site, the npm package, checksums and a container image.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: The tag, Cargo.toml and the changelog must agree
        run: scripts/release-notes "$GITHUB_REF_NAME"

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    strategy:
      matrix:
        include:
          - { name: linux-x86_64, target: x86_64-unknown-linux-musl, runner: ubuntu-latest, package: musl-tools }
          - { name: linux-arm64, target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm, package: musl-tools }
          - { name: windows, target: x86_64-pc-windows-gnu, runner: ubuntu-latest, package: gcc-mingw-w64-x86-64 }
          - { name: macos-apple, target: aarch64-apple-darwin, runner: macos-latest }
          - { name: macos-intel, target: x86_64-apple-darwin, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: dist
      - if: matrix.package
        run: sudo apt-get update && sudo apt-get install -y ${{ matrix.package }}
      - name: Install the Rust that the tests ran with
        run: |
          source scripts/setup.sh
          rustup toolchain install "$conda_rust" --no-self-update --profile minimal
          rustup default "$conda_rust"
      - name: Build the program
        env:
          NAME: ${{ matrix.name }}
        run: |
          program=$(TRAX_SITE=dist scripts/release ${{ matrix.target }})
          mkdir downloads
          # A download loses the right to be run, and a file in an archive keeps it.
          if [[ $NAME == windows ]]; then
            cp "$program" downloads/
          else
            tar -czf "downloads/trax-$NAME.tar.gz" -C "${program%/*}" trax
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: download-${{ matrix.name }}
          path: downloads

  try:
    needs: build
    strategy:
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-latest }
          - { name: linux-arm64, runner: ubuntu-24.04-arm }
          - { name: windows, runner: windows-latest }
          - { name: macos-apple, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: download-${{ matrix.name }}
      - name: It serves the page and stores games, alone in a folder
        run: |
          if [[ ! -f trax.exe ]]; then tar -xzf trax-*.tar.gz; fi
          ./trax serve &
          trap 'kill $!' EXIT
          curl --fail --retry 20 --retry-delay 1 --retry-all-errors --output health.json http://127.0.0.1:8080/api/health
          curl --fail --output page.html http://127.0.0.1:8080/
          grep trax-page page.html
          ./trax admin backup copy.sqlite

  publish:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: trax-site
      - name: Add the site, the licences and the checksums
        run: |
          node scripts/notices.mjs >downloads/LICENSES.txt
          tar -czf downloads/trax-site.tar.gz trax-site
          (cd downloads && sha256sum -- *) >SHA256SUMS
      - name: Build the image
        run: |
          for pair in x86_64:amd64 arm64:arm64; do
            mkdir "image-${pair#*:}"
            tar -xzf "downloads/trax-linux-${pair%:*}.tar.gz" -C "image-${pair#*:}"
            buildah build --platform "linux/${pair#*:}" --manifest trax --file Containerfile "image-${pair#*:}"
          done
      - name: Publish the image and the release
        run: |
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            buildah manifest push --all trax "docker://ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done
          scripts/release-notes "$GITHUB_REF_NAME" >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md downloads/* SHA256SUMS
