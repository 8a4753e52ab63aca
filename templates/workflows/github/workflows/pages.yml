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
    env:
      WYTHOFF_GIT: ${{ vars.WYTHOFF_GIT }}
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - name: Find wythoff's latest commit
        id: wythoff
        run: |
          commit=$(git ls-remote --exit-code "${WYTHOFF_GIT:?Set the repository variable WYTHOFF_GIT}" HEAD)
          echo "commit=${commit%%[[:space:]]*}" >> "$GITHUB_OUTPUT"
      - id: cache
        uses: actions/cache@v6
        with:
          path: ~/.wythoff
          key: wythoff-${{ runner.os }}-${{ steps.wythoff.outputs.commit }}
      - name: Install wythoff
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          cargo +stable install --locked --features web --git "$WYTHOFF_GIT" --rev "$COMMIT" --root ~/.wythoff wythoff
        env:
          COMMIT: ${{ steps.wythoff.outputs.commit }}
      # A README describes the repository. It is only published as the home page, where there is no other.
      - run: if [ -e index.md ] || [ -e _index.md ]; then rm -f README.md; fi
      # This is the pupils' edition, with no solutions or keys, unless wythoff.toml says `edition = "teacher"`.
      - run: ~/.wythoff/bin/wythoff build . --base-url "$BASE_URL"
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
