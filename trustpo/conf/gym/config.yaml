defaults:
  - env: classic
  - algo: bpo/classic
