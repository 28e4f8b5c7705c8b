shared:
  - &default { kind: StorageClass, name: fast, annotations: { storageclass.kubernetes.io/is-default-class: "true" } }
  - &plain { kind: StorageClass, name: slow }
  - &claim { kind: PersistentVolumeClaim, namespace: shop, name: data, status: { phase: Pending } }

cases:
  - name: two defaults
    resources: [*default, { <<: *default, name: slow }]
    expect: found
    findings: [{ message: "fast and slow are all marked as the default, so a claim without a class is refused", subjects: [fast, slow], severity: warning }]

  - name: no default, and a claim waits for one
    resources: [*plain, *claim]
    expect: found
    findings: [{ message: "No storage class is the default, so nothing provisions shop/data", subject: data, advice: oc annotate storageclass slow }]
    causes: [pvc-unbound]

  - name: two defaults, and a claim that got neither
    resources: [*default, { <<: *default, name: faster }, *claim]
    expect: found
    findings: [{ subject: fast, message: "fast and faster are all marked as the default, so a claim without a class is refused" }]
    causes: [pvc-unbound]

  - name: no default, and no claim needs one
    resources: [*plain, { <<: *claim, spec: { storageClassName: "" } }, { <<: *claim, name: logs, spec: { volumeName: nfs-1 } }]
    expect: clear

  - name: one default
    resources: [*default, *plain, *claim]
    expect: clear

  - name: nothing was collected
    expect: unknown
