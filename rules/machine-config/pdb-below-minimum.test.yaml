shared:
  - &budget { kind: PodDisruptionBudget, namespace: shop, name: db, status: { currentHealthy: 1, desiredHealthy: 2, expectedPods: 3 } }
  - &alert { name: PodDisruptionBudgetLimit, severity: critical, labels: { namespace: shop, poddisruptionbudget: db } }

cases:
  - name: pods are not ready
    resources: [*budget]
    alerts: [*alert]
    expect: found
    findings: [{ subject: db, message: Only 1 of the 2 pods, advice: Do not relax }]
    causes: [critical-alert-firing]

  - name: it asks for more than there are
    resources: [{ <<: *budget, status: { currentHealthy: 1, desiredHealthy: 2, expectedPods: 1 } }]
    alerts: [*alert]
    expect: found
    findings: [{ subject: db, message: only 1 replica, advice: lower minAvailable }]

  - name: a short dip, with no alert
    resources: [*budget]
    expect: clear

  - name: the pods have recovered
    resources: [{ <<: *budget, status: { currentHealthy: 3, desiredHealthy: 2, expectedPods: 3 } }]
    alerts: [*alert]
    expect: clear

  - name: budgets were not collected
    expect: unknown
