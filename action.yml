name: must-analyze
description: Finds the root cause in an OpenShift must-gather, and fails the job if the cluster is broken.
inputs:
  input:
    description: The archive or folder to analyze. Put several parts of one cluster on a line each.
    required: true
  fail-on:
    description: Fail on an active finding of this severity or worse (critical, warning or info). Leave it empty to only report.
    default: warning
  report:
    description: Where to write the HTML report.
    default: must-analyze.html
  args:
    description: More options, separated by spaces, such as --anonymize --waivers waivers.yaml.
    default: ""
outputs:
  exit-code:
    description: 0 if the gate passed, 1 if it failed, 2 if it could not run, 3 if it is inconclusive.
    value: ${{ steps.analyze.outputs.exit-code }}
runs:
  using: composite
  steps:
    - id: analyze
      shell: bash
      env:
        INPUTS: ${{ inputs.input }}
        FAIL_ON: ${{ inputs.fail-on }}
        REPORT: ${{ inputs.report }}
        ARGS: ${{ inputs.args }}
      run: |
        words=(-o "html=$REPORT" -o "markdown=$GITHUB_STEP_SUMMARY")
        if [ -n "$FAIL_ON" ]; then words+=(--fail-on "$FAIL_ON"); fi
        # Split at spaces and line ends, and leave globs such as 'etcd-*' to the command.
        set -f
        for word in $ARGS; do words+=("$word"); done
        words+=(--)
        while read -r path; do
          if [ -n "$path" ]; then words+=("$path"); fi
        done <<<"$INPUTS"

        # The output quotes the cluster's logs, which the runner must not take for workflow commands.
        token=$(node -p 'crypto.randomUUID()')
        echo "::stop-commands::$token"
        status=0
        node "$GITHUB_ACTION_PATH/scripts/launch.mjs" analyze "${words[@]}" 2>&1 || status=$?
        echo "::$token::"
        echo "exit-code=$status" >>"$GITHUB_OUTPUT"
        exit "$status"
