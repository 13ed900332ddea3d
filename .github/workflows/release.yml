# Runs every check on a tag, then publishes the one HTML file as a download and as a site to install.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency:
  group: release

jobs:
  build:
    runs-on: ubuntu-latest
    # The checks install from Debian, and the firmware must match what Debian 12's compiler makes.
    container:
      image: node:20-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 120
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0
      - name: Own the checkout, or git will not install from it
        run: chown -R root:root .
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - run: .ci/platforms
      - name: Pack the site, for a school that would serve it itself
        working-directory: dist/site
        run: python3 -m zipfile --create ../tribulation-site.zip ./*
      - uses: actions/upload-artifact@v4
        with:
          name: one-file
          path: |
            dist/tribulation.html
            dist/tribulation-site.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  download:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: one-file
      - name: Attach both to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" tribulation.html tribulation-site.zip --clobber

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - id: deployed
        uses: actions/deploy-pages@v4
