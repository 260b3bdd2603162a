# Publishes the package to npm when a release is made, and attaches it to that release.
# In the repository's settings, add an npm token that may publish as the secret NPM_TOKEN.
name: Publish

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  publish:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the release is named after the version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm test -- wasm solver
      - run: npm pack
      - run: gh release upload "$GITHUB_REF_NAME" ./*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
      - run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish ./*.tgz
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
