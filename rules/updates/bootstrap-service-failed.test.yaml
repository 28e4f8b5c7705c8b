shared:
  - &failure { timestamp: "2025-06-15T11:40:00Z", phase: stage end, stage: pull-release-image, result: failure, errorMessage: manifest unknown }

cases:
  - name: the release cannot be pulled
    files:
      bootstrap/services/release-image.json: [*failure]
    expect: found
    findings: [{ subject: release-image, message: failed at stage pull-release-image. manifest unknown, advice: the pull secret }]

  - name: a retry succeeded
    files:
      bootstrap/services/release-image.json: [*failure, { phase: service end, result: success }]
    expect: clear

  - name: the install finished
    phase: steady
    expect: clear

  - name: service records were not collected
    expect: unknown
