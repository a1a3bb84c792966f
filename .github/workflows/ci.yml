name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      # As root, for SLURM. The public data files are not in the repository.
      - run: sudo env "PATH=$PATH" TRUSTPO_DATA=none bash -c 'git config --global --add safe.directory "*" && bash .ci/run'
