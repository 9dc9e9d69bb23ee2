# Builds and tests on each system, and keeps the archives and the browser's folder.
name: Build
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        # The older Linux gives a program that runs with an older glibc.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update
      - run: rustup override set 1.95
      - run: cargo ship archive
      - uses: actions/upload-artifact@v4
        with:
          name: wallop-${{ runner.os }}
          path: dist/*.tar.gz
          if-no-files-found: error
      - run: cargo test --locked --no-fail-fast

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update --target wasm32-unknown-unknown
      - run: rustup override set 1.95
      - run: cargo ship web
      - uses: actions/upload-artifact@v4
        with:
          name: wallop-web
          path: dist/web
          if-no-files-found: error
