shared:
  - &job
    kind: Job
    namespace: shop
    name: backup-1
    created: now-3h
    metadata: { ownerReferences: [{ kind: CronJob, name: backup }] }
    conditions: [{ type: Failed, status: True, since: now-2h, reason: BackoffLimitExceeded }]

cases:
  - name: the latest of two failed runs
    resources:
      - *job
      - { <<: *job, name: backup-2, created: now-1h, conditions: [{ type: Failed, status: True, since: now-30m, message: It ran too long }] }
    expect: found
    findings: [{ subject: backup-2, message: It ran too long }]

  - name: only a reason is given
    resources: [*job]
    expect: found
    findings: [{ message: BackoffLimitExceeded }]

  - name: the next run worked
    resources: [*job, { <<: *job, name: backup-2, created: now-1h, conditions: [{ type: Complete, status: True }] }]
    expect: clear

  - name: Jobs were not collected
    expect: unknown
