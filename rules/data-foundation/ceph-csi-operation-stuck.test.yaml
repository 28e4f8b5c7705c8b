shared:
  - &stuck
    object: PersistentVolumeClaim/shop/data
    reason: ProvisioningFailed
    message: "failed to provision volume: rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1 already exists"
    first: now-40m
    at: now-2m

cases:
  - name: a claim waits
    events: [*stuck]
    expect: found
    findings: [{ subject: data, message: pvc-1 already exists, advice: "3300" }]

  - name: the claim was bound in the end
    resources: [{ kind: PersistentVolumeClaim, namespace: shop, name: data, status: { phase: Bound } }]
    events: [*stuck]
    expect: clear

  - name: a retry while a clone is made
    events: [{ <<: *stuck, first: now-3m }]
    expect: clear
    tooNew: [{ subject: data }]

  - name: events were not collected
    expect: unknown
