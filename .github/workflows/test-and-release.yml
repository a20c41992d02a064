name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: npm test
        if: github.ref_type != 'tag'
      - run: npm run test:release
        if: github.ref_type == 'tag'

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: >-
          npm run release -- --tag "$GITHUB_REF_NAME" --base-url "$RELEASES/download"
          --manifest-url "$RELEASES/latest/download/system.json"
          --url "$REPOSITORY" --bugs "$REPOSITORY/issues" --readme "$REPOSITORY/blob/$GITHUB_REF_NAME/README.md"
      - run: gh release create "$GITHUB_REF_NAME" "release/$GITHUB_REF_NAME"/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
