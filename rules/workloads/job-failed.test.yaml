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
    findings: [{ subject: backup-1, message: BackoffLimitExceeded }]

  - name: the next run worked
    resources: [*job, { <<: *job, name: backup-2, created: now-1h, conditions: [{ type: Complete, status: True }] }]
    expect: clear

  - name: Jobs were not collected
    expect: unknown

  - name: its last pod says why
    resources:
      - *job
      - kind: Pod
        namespace: shop
        name: backup-1-x7k2p
        metadata: { ownerReferences: [{ kind: Job, name: backup-1 }] }
        status: { phase: Failed, containerStatuses: [{ name: dump, state: { terminated: { exitCode: 2, message: "error: no such bucket" } } }] }
    expect: found
    findings: [{ subject: backup-1, message: "It said: error: no such bucket" }]
