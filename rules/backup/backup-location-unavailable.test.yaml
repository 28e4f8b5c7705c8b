shared:
  - &location { kind: velero.io/BackupStorageLocation, namespace: openshift-adp, name: main }

cases:
  - name: the bucket holds other data
    resources: [{ <<: *location, status: { phase: Unavailable, message: 'BackupStorageLocation "main" is unavailable: Backup store contains invalid top-level directories: [docker]' } }]
    expect: found
    findings: [{ subject: main, message: "[docker]", advice: objectStorage.prefix }]

  - name: the keys are wrong
    resources: [{ <<: *location, status: { phase: Unavailable, message: "rpc error: code = Unknown desc = SignatureDoesNotMatch" } }]
    expect: found
    findings: [{ subject: main, message: SignatureDoesNotMatch, advice: no quotes }]

  - name: it is available
    resources: [{ <<: *location, status: { phase: Available } }]
    expect: clear

  - name: locations were not collected
    expect: unknown
