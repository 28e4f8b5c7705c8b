shared:
  - &backup { kind: velero.io/Backup, namespace: openshift-adp, name: daily-2, labels: { velero.io/schedule-name: daily } }
  - &partly { <<: *backup, status: { phase: PartiallyFailed, startTimestamp: now-10h, errors: 2 } }

cases:
  - name: the log has the error
    resources: [{ <<: *backup, name: daily-1, status: { phase: Completed, startTimestamp: now-3d } }, *partly]
    logs:
      openshift-adp/velero-x1/velero:
        - { at: now-30h, text: 'level=error msg="Error backing up item" backup=openshift-adp/other error="another error"' }
        - { at: now-10h, text: 'level=error msg="Error backing up item" backup=openshift-adp/daily-2 error="failed to get VolumeSnapshotClass for provisioner nas.example.com"' }
    expect: found
    findings: [{ subject: daily-2, severity: warning, message: [3d, nas.example.com], advice: csi-volumesnapshot-class }]

  - name: Velero restarted
    resources: [{ <<: *backup, status: { phase: Failed, startTimestamp: now-1h, failureReason: 'found a backup with status "InProgress" during the server starting, mark it as "Failed"' } }]
    expect: found
    findings: [{ subject: daily-2, message: no complete one, advice: out of memory }]

  - name: a backup by hand is not valid
    resources: [{ <<: *backup, labels: {}, created: now-1h, status: { phase: FailedValidation, validationErrors: [an existing backup storage location was not specified] } }]
    expect: found
    findings: [{ subject: daily-2, severity: info, message: was not specified }]

  - name: only the count is known
    resources: [*partly]
    expect: found
    findings: [{ subject: daily-2, message: 2 errors }]

  - name: the next one completed
    resources: [*partly, { <<: *backup, name: daily-3, status: { phase: Completed, startTimestamp: now-1h } }]
    expect: clear

  - name: the line of the log has a message and no error
    resources: [*partly]
    logs: { openshift-adp/velero-x1/velero: [{ at: now-10h, text: 'level=error msg="daemonset pod not found in running state" backup=openshift-adp/daily-2' }] }
    expect: found
    findings: [{ subject: daily-2, message: not found in running state, advice: node agent }]

  - name: backups were not collected
    expect: unknown
