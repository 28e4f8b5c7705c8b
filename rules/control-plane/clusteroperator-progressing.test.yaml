shared:
  - &dns
    kind: ClusterOperator
    name: dns
    conditions: [{ type: Progressing, status: True, since: now-5h, message: "Have 5 up-to-date DNS pods, want 6." }]

cases:
  - name: five hours on a steady cluster
    resources: [*dns]
    expect: found
    findings: [{ subject: dns, severity: info, message: "after up to 5h: dns. Have 5" }]

  - name: during an update
    phase: updating
    resources: [*dns]
    expect: clear

  - name: nothing was collected
    expect: unknown
