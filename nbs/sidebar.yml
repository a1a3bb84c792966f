website:
  sidebar:
    collapse-level: 1
    contents:
      - index.ipynb
      - {section: Guides, contents: guides/*}
      - {section: Objectives, contents: objectives/*}
      - {section: Theory, contents: theory/*}
      - {section: Studies, contents: studies/*.ipynb}
      - {section: Benchmarks, contents: benchmarks/*.ipynb}
      - {section: Language models, contents: llm/*}
      - {section: Rewards, contents: rewards/*}
      - {section: Control, contents: sb3/*}
      - {section: Robots, contents: rsl/*}
      - {section: TRL and verl, contents: interop/*}
      - {section: Experiments, contents: experiments/*}
      - {section: Command line and basics, contents: [cli.ipynb, errors.ipynb, machine.ipynb]}
      - {section: Checks, contents: checks/*.ipynb}
