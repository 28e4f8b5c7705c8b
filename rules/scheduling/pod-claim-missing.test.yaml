shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/3 nodes are available: persistentvolumeclaim \"dta\" not found." }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Pending }, conditions: [*refused] }

cases:
  - name: a mistyped claim
    resources: [*pod, { kind: PersistentVolumeClaim, namespace: shop, name: data }]
    expect: found
    findings: [{ subjects: [web, dta], message: "Claim dta, needed by 1 pod of shop/web, does not exist. The namespace has data." }]

  - name: the claim is being deleted
    resources: [{ <<: *pod, conditions: [{ <<: *refused, message: '0/3 nodes are available: persistentvolumeclaim "data" is being deleted.' }] }]
    expect: found
    findings: [{ subject: data, message: is being deleted, advice: Retain }]

  - name: the claim exists and is not bound
    resources: [{ <<: *pod, conditions: [{ <<: *refused, message: "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims." }] }]
    expect: clear

  - name: pods were not collected
    expect: unknown
