shared:
  - &budget { kind: PodDisruptionBudget, namespace: shop, name: db, status: { disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1 } }

cases:
  - name: one replica that must stay
    resources: [*budget]
    expect: found
    findings: [{ subject: db, severity: info, status: exposed, message: No pod can be evicted under shop/db, advice: oc edit pdb db -n shop }]

  - name: a replica is restarting
    resources: [{ <<: *budget, status: { disruptionsAllowed: 0, expectedPods: 2, currentHealthy: 1 } }]
    expect: clear

  - name: a single node is never drained
    topology: SingleReplica
    resources: [*budget]
    expect: clear

  - name: budgets were not collected
    expect: unknown

  - name: a virtual machine migrates when its node is drained
    resources: [{ <<: *budget, name: kubevirt-disruption-budget-x7k2p }]
    expect: clear
