shared:
  - &event { object: DaemonSet/shop/agent, reason: FailedCreate, first: now-1h, at: now-3m, count: 20 }

cases:
  - name: its service account is missing
    events: [{ <<: *event, message: 'pods "agent-" is forbidden: serviceaccount "agent" not found' }]
    expect: found
    findings: [{ subject: agent, message: serviceaccount "agent" not found }]

  - name: a quota has its own rule
    events: [{ <<: *event, message: "is forbidden: exceeded quota: compute" }]
    expect: clear

  - name: nothing was collected
    expect: unknown
