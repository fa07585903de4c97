paths:
  .github/workflows/skill-evaluation.yml:
    # GitHub documents this permission; actionlint 1.7.12 does not know it yet.
    ignore: ['unknown permission scope "copilot-requests"']
