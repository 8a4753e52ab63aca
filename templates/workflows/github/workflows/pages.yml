# Publishes these lessons. In the repository's settings, set the source of Pages to "GitHub Actions", and add the
# variable WYTHOFF_GIT: the address of wythoff's own Git repository.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      # This only holds anything when there is no release to fetch.
      - uses: actions/cache@v6
        with:
          path: .wythoff/compiled
          key: wythoff-${{ github.run_id }}
          restore-keys: wythoff-
      - name: Install wythoff
        run: sh .install-wythoff.sh
        env:
          WYTHOFF_GIT: ${{ vars.WYTHOFF_GIT }}
      # A README describes the repository. It is only published as the home page, where there is no other.
      - run: if [ -e index.md ] || [ -e _index.md ]; then rm -f README.md; fi
      # This is the pupils' edition, with no solutions or keys, unless wythoff.toml says `edition = "teacher"`.
      - run: .wythoff/wythoff build . --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true

  deploy:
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
