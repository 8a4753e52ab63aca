# Builds the program for each system when a tag such as v0.1.0 is pushed, and attaches it to a draft release.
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
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 stable --profile minimal
      - run: cargo +stable install --locked --features cli cargo-about@0.9.2
      - run: .github/notices/write THIRD-PARTY-NOTICES
        env:
          RUSTUP_TOOLCHAIN: "1.95"
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: THIRD-PARTY-NOTICES

  build:
    needs: notices
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a C library as new as the one that it is linked with. This image has glibc 2.31.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bullseye" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      # Otherwise the program does not start without the Visual C++ Redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: notices
          path: THIRD-PARTY-NOTICES
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET,wasm32-unknown-unknown"
      - run: cargo +1.95 build --profile dist --locked --features web --target "$TARGET"
      - run: .github/pack "wythoff-$GITHUB_REF_NAME-$TARGET" "target/$TARGET/dist/wythoff$SUFFIX"
        env:
          SUFFIX: ${{ runner.os == 'Windows' && '.exe' || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: wythoff-${{ matrix.target }}
          path: dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: wythoff-*
          merge-multiple: true
      - run: |
          sha256sum wythoff-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes wythoff-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
