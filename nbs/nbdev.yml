project:
  output-dir: _docs

website:
  title: "trustpo"
  site-url: "/"
  description: "Trust-region policy optimisation for language models and control, written in notebooks."
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
