shared:
  - &claim { kind: PersistentVolumeClaim, namespace: shop, name: data, deleted: now-2h, spec: { volumeName: disk } }
  - &pod { kind: Pod, namespace: shop, name: db-0, spec: { nodeName: worker-a, volumes: [{ persistentVolumeClaim: { claimName: data } }] } }

cases:
  - name: the data goes with the next restart
    resources: [*claim, *pod, { kind: PersistentVolume, name: disk, spec: { persistentVolumeReclaimPolicy: Delete } }]
    expect: found
    findings: [{ subject: data, severity: warning, status: exposed, message: Its data is deleted, advice: volume disk to Retain }]

  - name: the claim was not deleted
    resources: [{ kind: PersistentVolumeClaim, namespace: shop, name: data }, *pod]
    expect: clear

  - name: claims were not collected
    expect: unknown

  - name: a pod that has finished still holds it
    resources: [*claim, { <<: *pod, status: { phase: Succeeded } }]
    expect: found
    findings: [{ subject: data, message: held by 1 pod of shop/db-0, advice: finished ones too }]
