shared:
  - &backup { kind: velero.io/Backup, namespace: openshift-adp, name: daily-2 }

cases:
  - name: it has run for two days
    resources: [{ <<: *backup, status: { phase: InProgress, startTimestamp: now-2d, progress: { itemsBackedUp: 12, totalItems: 480 } } }]
    expect: found
    findings: [{ subject: daily-2, message: 12 of 480 items }]

  - name: Velero never took it up
    resources: [{ <<: *backup, created: now-1d }]
    expect: found
    findings: [{ subject: daily-2, message: has been New }]

  - name: a large backup
    resources: [{ <<: *backup, status: { phase: InProgress, startTimestamp: now-3h } }]
    expect: clear
    tooNew: [{ subject: daily-2 }]

  - name: backups were not collected
    expect: unknown

  - name: it never leaves the queue
    resources: [{ <<: *backup, created: now-1d, status: { phase: Queued } }]
    expect: found
    findings: [{ subject: daily-2, message: has been Queued for }]
