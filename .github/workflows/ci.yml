name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The browser tests install Debian's browsers. Ubuntu has them only as snaps.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      - uses: Swatinem/rust-cache@v2
      - run: rustup component add clippy rustfmt
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # Firefox will not start as root in a home that root does not own.
      - run: HOME=/root .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    # The `rust-version` of Cargo.toml.
    container: rust:1.88-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --package picklock
