# Publishes the package to npm when a release is made, and attaches it to that release.
# It needs no token. In the package's settings on npm, name this file as its trusted publisher.
name: Publish

on:
  release:
    types: [published]

permissions:
  contents: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      # Trusted publishing needs npm 11.5.1 or later, which Node 24 brings.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the release is named after the version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - name: Name the repository in the package, because npm compares the two
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm test -- wasm solver
      - run: npm pack
      - run: gh release upload "$GITHUB_REF_NAME" ./*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
      - run: npm publish ./*.tgz
