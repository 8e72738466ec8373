name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Qt's libraries and an X server
        if: runner.os == 'Linux'
        run: |
          sh scripts/system-libraries.sh
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool
      # pip would take PyTorch's CUDA build on Linux, which does not fit on the runner's disk.
      - name: Install charrec with PyTorch's CPU build
        run: |
          pip install uv
          uv pip install --system --torch-backend cpu --constraint constraints.txt --editable ".[dev]"
      - name: Test, slow tests included
        run: python -m pytest -m "not packaged"
      - run: pyinstaller --noconfirm --log-level WARN build.spec
      - run: python -m pytest -m packaged
      - uses: actions/upload-artifact@v4
        with:
          name: charrec-${{ matrix.system }}
          path: dist/charrec-*
