name: harness
description: Test AI agent skills, with annotations on the lines at fault, a job summary and an HTML report.
branding:
  icon: check-circle
  color: green

inputs:
  skills:
    description: Skills to run, separated by spaces or lines. All of them if empty.
  root:
    description: The folder of the skill repository.
    default: .
  changed:
    description: "`true` runs only the suites that have changed. The checkout needs `fetch-depth: 0`."
    default: "false"
  base:
    description: What `changed` compares with. For a pull request, its base branch.
  lint:
    description: >-
      `true` also lints the skills that a pull request changes, or all of them where there is no history to compare
      with. `auto` does so except with `baseline`, `shard` or `merge`.
    default: auto
  token:
    description: >-
      A GitHub token with access to Copilot, such as the job's own with the permission `copilot-requests: write`.
      A pull request from a fork never gets it.
  mock:
    description: "`true` judges the suites' mock answers, `false` asks a model, `auto` asks one if there is a token."
    default: auto
  model:
    description: Models in place of the suites' own, separated by spaces or lines.
  max-requests:
    description: Stop after so many requests.
  shard:
    description: Run one part of the work, such as `2/4`.
  merge:
    description: A folder with the artifacts of a run's shards. They are merged, and nothing is run.
  baseline:
    description: An earlier JSON report. The step then fails only on what has got worse.
  arguments:
    description: Further arguments, one on each line, such as `--repeats=3`.
  artifact:
    description: A name under which to upload the reports. None is uploaded if empty.

outputs:
  status:
    description: 0 passed, 1 failed, 2 bad usage or an unreadable suite, 3 incomplete.
    value: ${{ steps.run.outputs.status }}
  reports:
    description: The folder that holds report.json, report.html and junit.xml.
    value: ${{ steps.run.outputs.reports }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        update-environment: false

    - id: install
      name: Install harness
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I keeps the checked-out files, which a pull request controls, off Python's path.
      run: |
        venv=$(mktemp -d "$RUNNER_TEMP/harness-venv.XXXXXX")
        "$PYTHON" -I -m venv "$venv"
        "$venv/bin/pip" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "command=$venv/bin/harness" >> "$GITHUB_OUTPUT"

    - name: Cache the SDKs that harness.lock pins
      if: ${{ hashFiles(format('{0}/harness.lock', inputs.root)) != '' && inputs.merge == '' }}
      uses: actions/cache@v5
      with:
        path: |
          ~/.cache/harness
          ~/Library/Caches/harness
          ~/AppData/Local/harness
        key: harness-sdks-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles(format('{0}/harness.lock', inputs.root)) }}-${{ github.job }}

    - id: run
      name: Run harness
      shell: bash
      env:
        HARNESS: ${{ steps.install.outputs.command }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        PULL_REQUEST_ORIGIN: ${{ github.event.pull_request.head.repo.full_name }}
        TRIGGERING_RUN_ORIGIN: ${{ github.event.workflow_run.head_repository.full_name }}
        INPUT_SKILLS: ${{ inputs.skills }}
        INPUT_ROOT: ${{ inputs.root }}
        INPUT_CHANGED: ${{ inputs.changed }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_LINT: ${{ inputs.lint }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_MOCK: ${{ inputs.mock }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_MAX_REQUESTS: ${{ inputs.max-requests }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
      run: |
        refuse() {
          echo "::error::$1"
          echo "status=2" >> "$GITHUB_OUTPUT"
          exit 2
        }
        [[ $INPUT_CHANGED =~ ^(true|false)$ ]] || refuse "The input 'changed' must be true or false."
        [[ $INPUT_MOCK =~ ^(true|false|auto)$ ]] || refuse "The input 'mock' must be true, false or auto."
        [[ $INPUT_LINT =~ ^(true|false|auto)$ ]] || refuse "The input 'lint' must be true, false or auto."
        [[ ! $INPUT_SKILLS =~ (^|[[:space:]])- ]] || refuse "The input 'skills' takes names; options go in 'arguments'."

        # GitHub withholds secrets from a fork's pull_request, but not from pull_request_target or workflow_run.
        token=$INPUT_TOKEN mock=$INPUT_MOCK
        unset INPUT_TOKEN
        if [[ -n $PULL_REQUEST && $PULL_REQUEST_ORIGIN != "$GITHUB_REPOSITORY" ]] ||
          [[ -n $TRIGGERING_RUN_ORIGIN && $TRIGGERING_RUN_ORIGIN != "$GITHUB_REPOSITORY" ]]; then
          echo "This change comes from a fork, so it gets no token and its mock answers are judged."
          token='' mock=true
          unset GH_TOKEN GITHUB_TOKEN COPILOT_GITHUB_TOKEN
        fi

        read -r -d '' -a skills <<< "$INPUT_SKILLS" || true
        base=${INPUT_BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}
        lint=(lint "${skills[@]:---all}" "--root=$INPUT_ROOT")
        if [[ $INPUT_CHANGED == true ]] || { [[ $(git -C "$INPUT_ROOT" rev-parse --is-shallow-repository 2>&1) == false ]] &&
          git -C "$INPUT_ROOT" rev-parse --verify --quiet --end-of-options "$base" > /dev/null; }; then
          lint+=(--changed ${base:+"--base=$base"})
        fi

        if [[ -n $INPUT_MERGE ]]; then
          command=(merge)
          while IFS= read -r -d '' report; do
            command+=("$report")
          done < <(cd -- "$INPUT_MERGE" && find "$PWD" -name report.json -print0)
          ((${#command[@]} > 1)) || refuse "The folder in the input 'merge' holds no report.json."
        else
          command=(run)
          read -r -d '' -a models <<< "$INPUT_MODEL" || true
          command+=("${skills[@]:---all}")
          if [[ $mock == true || ($mock == auto && -z $token) ]]; then
            command+=(--mock)
          else
            for model in "${models[@]}"; do command+=("--model=$model"); done
          fi
          if [[ $INPUT_CHANGED == true ]]; then
            command+=(--changed ${base:+"--base=$base"})
          fi
          command+=(${INPUT_SHARD:+"--shard=$INPUT_SHARD"} ${INPUT_MAX_REQUESTS:+"--max-requests=$INPUT_MAX_REQUESTS"})
        fi
        command+=(${INPUT_BASELINE:+"--baseline=$INPUT_BASELINE"})
        shared='^--(skill-root|fixture-skill|skill)' previous=''
        while read -r argument; do
          command+=(${argument:+"$argument"})
          if [[ $argument == --no-api || $argument =~ $shared(=|$) || $previous =~ $shared$ ]]; then lint+=("$argument"); fi
          previous=$argument
        done <<< "$INPUT_ARGUMENTS"

        reports=$(mktemp -d "$RUNNER_TEMP/harness-reports.XXXXXX")
        command+=("--root=$INPUT_ROOT" --output=text "--output=json=$reports/report.json")
        command+=("--output=html=$reports/report.html" "--output=junit=$reports/junit.xml")
        # A shard's findings are annotated and summarised once, by the merge.
        if [[ -n $INPUT_SHARD ]]; then unset GITHUB_ACTIONS; fi

        status=0
        if [[ $INPUT_LINT == true || ($INPUT_LINT == auto && -z $INPUT_BASELINE$INPUT_SHARD$INPUT_MERGE) ]]; then
          "$HARNESS" "${lint[@]}" || status=$?
        fi
        if [[ -n $token ]]; then export GH_TOKEN=$token; fi
        "$HARNESS" "${command[@]}" || status=$?
        printf 'status=%s\nreports=%s\n' "$status" "$reports" >> "$GITHUB_OUTPUT"
        exit "$status"

    - if: ${{ !cancelled() && inputs.artifact != '' && steps.run.outputs.reports != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.run.outputs.reports }}
        overwrite: true
