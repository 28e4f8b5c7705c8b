shared:
  - &volume { kind: cdi.kubevirt.io/DataVolume, namespace: erp, name: db-root, status: { phase: Pending } }
  - &bound { type: Bound, status: Unknown, reason: ErrClaimNotValid }

cases:
  - name: the profile is empty
    resources: [{ <<: *volume, conditions: [{ <<: *bound, message: no accessMode specified in StorageProfile nas }] }]
    expect: found
    findings: [{ subject: db-root, message: StorageProfile nas, advice: claimPropertySets }]

  - name: there is no default class
    resources: [{ <<: *volume, conditions: [{ <<: *bound, message: PVC spec is missing accessMode and no storageClass to choose profile }] }]
    expect: found
    findings: [{ subject: db-root, message: no storage class was found }]

  - name: the claim waits for its first consumer
    resources: [{ <<: *volume, conditions: [{ <<: *bound, reason: Pending, message: PVC db-root Pending }] }]
    expect: clear

  - name: DataVolumes were not collected
    expect: unknown
