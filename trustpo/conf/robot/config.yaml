defaults:
  - env: mjlab
  - algo: bpo
