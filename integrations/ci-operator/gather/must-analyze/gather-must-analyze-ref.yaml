ref:
  as: gather-must-analyze
  from_image:
    namespace: ci
    name: must-analyze
    tag: latest
  commands: gather-must-analyze-commands.sh
  optional_on_success: true
  timeout: 15m
  resources:
    requests:
      cpu: "1"
      memory: 1Gi
  env:
  - name: MUST_ANALYZE_FAIL_ON
    default: ""
    documentation: |-
      Fail the step on an active finding of this severity or worse: critical, warning or info.
      If it is empty, the step only writes reports and never fails.
  - name: MUST_ANALYZE_ARGS
    default: ""
    documentation: More options for must-analyze, separated by spaces.
  - name: MUST_ANALYZE_BUCKET_URL
    default: https://storage.googleapis.com/test-platform-results
    documentation: Where the artifacts of the job can be downloaded without credentials.
  documentation: |-
    Finds the root cause of cluster problems in the archive that gather-must-gather has uploaded.
    It writes an HTML report and JUnit results. Put it after gather-must-gather in the post steps.
