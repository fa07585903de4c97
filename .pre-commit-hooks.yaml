- id: harness-check
  name: harness check
  description: Judge changed source files by a skill's acceptance criteria. Name the skill in `args`.
  entry: harness check
  language: python
  types_or: [python, ts, tsx, javascript, jsx, c#, java, rust]
  require_serial: true
- id: harness-lint
  name: harness lint
  description: Test the tests of every skill in the repository.
  entry: harness lint
  language: python
  files: (?i)(SKILL\.md|acceptance-criteria\.md|scenarios\.ya?ml)$
  pass_filenames: false
