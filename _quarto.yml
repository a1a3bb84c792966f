project:
  type: website
format:
  html:
    theme: cosmo
    toc: true
    grid: {body-width: 1000px}
    html-math-method: mathml
website:
  sidebar:
    style: floating
metadata-files: [nbdev.yml, sidebar.yml]
