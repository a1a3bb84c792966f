# Anything that no group sets takes its default from trustpo.llm.config.
defaults:
  - task: arithmetic
  - reward: task
  - loss: troll
  - algo: troll
