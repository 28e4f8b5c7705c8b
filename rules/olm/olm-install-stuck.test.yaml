shared:
  - &plan { kind: InstallPlan, namespace: shop, name: install-a, status: { phase: Failed } }
  - &failure { type: Installed, status: False, since: now-1h, message: "error creating role queue: forbidden" }

cases:
  - name: a step failed
    resources: [{ <<: *plan, conditions: [*failure] }]
    expect: found
    findings: [{ subject: install-a, severity: warning, message: error creating role }]

  - name: only the Subscription tells
    resources: [{ kind: Subscription, namespace: shop, name: queue, conditions: [{ type: InstallPlanFailed, status: True, reason: InstallComponentFailed }] }]
    expect: found
    findings: [{ subject: queue, message: InstallComponentFailed }]

  - name: it never finishes
    resources: [{ <<: *plan, status: { phase: Installing, startTime: now-3h } }]
    expect: found
    findings: [{ subject: install-a, message: installing for 3h }]

  - name: it awaits approval
    resources: [{ <<: *plan, spec: { clusterServiceVersionNames: [queue.v2] }, status: { phase: RequiresApproval } }]
    expect: found
    findings: [{ subject: install-a, severity: info, message: queue.v2 }]

  - name: it failed minutes ago, while somebody is at work on it
    resources: [{ <<: *plan, conditions: [{ <<: *failure, since: now-4m }] }]
    expect: clear
    tooNew: [{ subject: install-a }]

  - name: a failed unpack has its own rule
    resources: [{ <<: *plan, status: { phase: Failed, bundleLookups: [{ conditions: [{ type: BundleLookupFailed }] }] }, conditions: [*failure] }]
    expect: clear

  - name: nothing was collected
    expect: unknown
