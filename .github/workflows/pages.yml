# Publishes the game as a site. First set the repository's Pages source to "GitHub Actions".
# This workflow has not been run.
name: Publish the site

on:
  workflow_dispatch:
  release:
    types: [published]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python3 bootstrap.py web --site build/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
      - id: publish
        uses: actions/deploy-pages@v4
