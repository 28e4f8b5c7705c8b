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

  - name: backups fail for it
    resources:
      - { <<: *location, status: { phase: Unavailable, message: NoSuchBucket } }
      - kind: velero.io/Backup
        namespace: openshift-adp
        name: daily-2
        created: now-1h
        labels: { velero.io/schedule-name: daily }
        spec: { storageLocation: main }
        status: { phase: FailedValidation, validationErrors: [backup can't be created because BackupStorageLocation main is in Unavailable status.] }
    expect: found
    findings: [{ subject: main, message: NoSuchBucket }]
    causes: [backup-failing]

  - name: locations were not collected
    expect: unknown
