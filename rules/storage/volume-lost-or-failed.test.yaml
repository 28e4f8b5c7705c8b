shared:
  - &released
    kind: PersistentVolume
    name: pv-1
    spec: { persistentVolumeReclaimPolicy: Delete }
    status: { phase: Released, lastPhaseTransitionTime: now-2d }

cases:
  - name: a claim has lost its volume
    resources: [{ kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { volumeName: pv-9 }, status: { phase: Lost } }]
    expect: found
    findings: [{ message: The volume behind data in shop no longer exists, subject: data, advice: pv-9 }]

  - name: reclaiming failed
    resources: [{ <<: *released, status: { phase: Failed, message: disk is in use } }]
    expect: found
    findings: [{ subject: pv-1, severity: warning, message: disk is in use }]

  - name: a volume is never deleted
    resources: [*released]
    expect: found
    findings: [{ subject: pv-1, message: "1 volume could not be reclaimed", severity: info }]

  - name: a volume is retained on purpose
    resources: [{ <<: *released, spec: { persistentVolumeReclaimPolicy: Retain } }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the volume is there, and names another claim
    resources:
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { volumeName: pv-9 }, status: { phase: Lost } }
      - { kind: PersistentVolume, name: pv-9, spec: { claimRef: { namespace: shop, name: other } }, status: { phase: Bound } }
    expect: found
    findings: [{ subject: data, message: is bound to another claim, advice: spec.claimRef of volume pv-9 }]
