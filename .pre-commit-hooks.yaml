- id: decision-check
  name: decision check
  description: Keeps the decision log append-only, and holds added lines to its guards.
  entry: decision check --staged
  language: node
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit]
  minimum_pre_commit_version: 3.2.0
