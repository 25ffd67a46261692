name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - run: .ci/run

  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with: {python-version: "${{ matrix.python }}"}
      - run: python tools/run.py test
      - run: python tools/build_app.py
      - name: Play in the app, with workers
        run: dist/hidden-hand/hidden-hand simulate servants --games 20 --jobs 2 --json
      # A tar keeps the permissions and links that the upload would drop.
      - run: tar -czf hidden-hand.tar.gz -C dist .
      - uses: actions/upload-artifact@v7
        with:
          name: hidden-hand-${{ matrix.system }}-${{ matrix.python }}
          path: hidden-hand.tar.gz
