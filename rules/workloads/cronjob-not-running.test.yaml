shared:
  - &cron { kind: CronJob, namespace: shop, name: export, status: { lastScheduleTime: now-2d, active: [{ name: export-290 }] } }
  - &skipped { object: CronJob/shop/export, type: Normal, reason: JobAlreadyActive, message: Not starting job because prior execution is running and concurrency policy is Forbid }

cases:
  - name: one run has hung for two days
    resources: [*cron]
    events: [*skipped]
    expect: found
    findings: [{ subject: export, severity: warning, message: job export-290 has not ended in 2d }]

  - name: an unknown time zone
    resources: [*cron]
    events: [{ object: CronJob/shop/export, reason: UnknownTimeZone, message: 'invalid timeZone: "Mars/Base"' }]
    expect: found
    findings: [{ subject: export, message: [never runs, Mars/Base] }]

  - name: it is suspended
    resources: [{ <<: *cron, spec: { suspend: true } }]
    events: [*skipped]
    expect: clear

  - name: CronJobs were not collected
    expect: unknown

  - name: after a hundred skipped runs, the controller also warns of their number
    resources: [*cron]
    events:
      - { <<: *skipped, at: now-3m }
      - { object: CronJob/shop/export, reason: TooManyMissedTimes, message: too many missed start times, at: now-1m }
    expect: found
    findings: [{ subject: export, message: job export-290 has not ended in 2d }]
