name: Systems

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The README's first command, in a fresh checkout. Then the engines must give the released records.
  first-command:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
        compiler: [system, zig]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      BOARDSIM_COMPILER: ${{ matrix.compiler }}
      SUFFIX: ${{ startsWith(matrix.os, 'windows') && '.cmd' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: ./scripts/boardsim${{ env.SUFFIX }} run experiment=dominion_tournament
      - run: ./scripts/python${{ env.SUFFIX }} scripts/compile.py # fails if the games ran interpreted
      - run: ./scripts/test${{ env.SUFFIX }} tests/games/dominion/release

  # pyproject.toml says which wheels are built, and how each is tested.
  wheels:
    if: github.event_name == 'workflow_dispatch' || github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir wheelhouse
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl
          if-no-files-found: error
