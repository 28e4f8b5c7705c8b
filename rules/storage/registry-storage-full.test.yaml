shared:
  - &full { at: now-5m, text: 'level=error msg="response completed with error" err.detail="write /registry/data: no space left on device"' }

cases:
  - name: pushes fail
    logs: { openshift-image-registry/image-registry-5d-abcde/registry: [*full] }
    expect: found
    findings: [{ subject: image-registry, severity: warning, message: no space left }]

  - name: it was full this morning
    logs: { openshift-image-registry/image-registry-5d-abcde/registry: [{ <<: *full, at: now-6h }] }
    expect: found
    findings: [{ subject: image-registry, message: The image registry could not write 6h ago, status: past }]

  - name: the alert fires
    alerts: [{ name: ImageRegistryStorageReadOnly }]
    expect: found
    findings: [{ subject: image-registry, message: "ImageRegistryStorageReadOnly is firing, so pushes fail" }]

  - name: everyday errors
    logs: { openshift-image-registry/image-registry-5d-abcde/registry: ['err.code="blob unknown"', "error authorizing context"] }
    expect: clear

  - name: the kubelet's alert on its claim
    alerts: [{ name: KubePersistentVolumeFillingUp, severity: critical, labels: { namespace: openshift-image-registry } }]
    expect: found
    findings: [{ subject: image-registry, message: The image registry's volume is nearly full }]
    causes: [critical-alert-firing]

  - name: nothing was collected
    expect: unknown

  - name: the alert on its own claim is a symptom
    resources: [{ kind: ImageRegistry, name: cluster, spec: { storage: { pvc: { claim: images } } } }]
    alerts: [{ name: KubePersistentVolumeFillingUp, severity: critical, labels: { namespace: openshift-image-registry, persistentvolumeclaim: images } }]
    expect: found
    findings: [{ subject: image-registry, message: volume is nearly full }]
    causes: [critical-alert-firing]
