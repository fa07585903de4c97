# Runs where the repository has the variable ENABLE_REAL_EVAL=true. In an organization, the built-in token pays for
# the requests; elsewhere, add the secret COPILOT_TOKEN.
name: Skill evaluation

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      skills:
        description: Skills to run, separated by spaces (all if empty)
      model:
        description: Models to run on, separated by spaces (the default if empty)
      new-baseline:
        description: Compare with nothing, and make this run the baseline
        type: boolean

permissions:
  contents: read

concurrency: skill-evaluation

jobs:
  evaluate:
    if: vars.ENABLE_REAL_EVAL == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      copilot-requests: write
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # A re-run of this job asks only for the answers that its earlier attempts lack.
      - uses: actions/cache/restore@v5
        with:
          path: .harness
          key: answers-${{ github.run_id }}-${{ matrix.shard }}-${{ github.run_attempt }}
          restore-keys: answers-${{ github.run_id }}-${{ matrix.shard }}-
      - id: shard
        uses: ./
        continue-on-error: true
        with:
          mock: false
          token: ${{ secrets.COPILOT_TOKEN || github.token }}
          skills: ${{ inputs.skills }}
          model: ${{ inputs.model }}
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          max-requests: 100
          arguments: |
            --repeats=3
            --resume
          artifact: shard-${{ matrix.shard }}
      # Whether failed scenarios fail the workflow is for the merge to say, which knows the baseline.
      - name: Fail if the shard is incomplete
        if: steps.shard.outputs.status != '0' && steps.shard.outputs.status != '1'
        run: exit 1
      - if: failure()
        uses: actions/cache/save@v5
        with:
          path: .harness
          key: answers-${{ github.run_id }}-${{ matrix.shard }}-${{ github.run_attempt }}

  report:
    needs: evaluate
    if: ${{ !cancelled() && needs.evaluate.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
      - id: baseline
        if: ${{ !inputs.new-baseline }}
        uses: actions/cache/restore@v5
        with:
          path: baseline.json
          key: skill-baseline-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: skill-baseline-
      - id: merge
        uses: ./
        with:
          merge: ${{ runner.temp }}/shards
          baseline: ${{ steps.baseline.outputs.cache-matched-key && 'baseline.json' || '' }}
          artifact: skill-evaluation
      # A whole run becomes the baseline if nothing got worse, or if there was no baseline to be worse than.
      - id: keep
        name: Keep the report as the next baseline
        if: >-
          !cancelled() && !inputs.skills && !inputs.model && (steps.merge.outputs.status == '0' ||
          (steps.merge.outputs.status == '1' && !steps.baseline.outputs.cache-matched-key))
        env:
          REPORTS: ${{ steps.merge.outputs.reports }}
        run: cp "$REPORTS/report.json" baseline.json
      - if: ${{ !cancelled() && steps.keep.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          path: baseline.json
          key: skill-baseline-${{ github.run_id }}-${{ github.run_attempt }}

  # It needs no model, so it runs in every repository.
  latest-sdks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install --quiet .
      - name: Name what the newest releases would break
        run: harness lint --latest
