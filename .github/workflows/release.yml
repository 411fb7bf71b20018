name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  portable:
    strategy:
      matrix:
        include:
          - { runner: windows-latest, system: windows }
          - { runner: macos-latest, system: macos }
          - { runner: ubuntu-22.04, system: linux }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.event.release.tag_name }}
      ZIP: uncertain-waters-${{ matrix.system }}.zip
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - run: node scripts/portable.js --out "$ZIP"
      - run: gh release upload "$TAG" "$ZIP"
      - if: matrix.system == 'linux'
        run: |
          (cd dist && zip -r ../uncertain-waters-site.zip . -x 'node/*' '.sources-hash')
          gh release upload "$TAG" uncertain-waters-site.zip dist/uncertain-waters.html
