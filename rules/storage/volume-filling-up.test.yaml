shared:
  - &alert
    name: KubePersistentVolumeFillingUp
    severity: critical
    message: The volume is only 1% free.
    labels: { namespace: shop, persistentvolumeclaim: data }

cases:
  - name: the volume is full, and its pod dies of it
    alerts: [*alert]
    resources:
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { storageClassName: local } }
      - { kind: StorageClass, name: local, provisioner: example.com/local, allowVolumeExpansion: false }
      - kind: Pod
        namespace: shop
        name: db-0
        spec: { volumes: [{ persistentVolumeClaim: { claimName: data } }] }
        status: { containerStatuses: [{ name: db, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }] }
    logs: { "shop/db-0/db:previous": ["FATAL: could not write to file: No space left on device"] }
    expect: found
    findings: [{ subject: data, severity: warning, message: [used by db-0, only 1% free], advice: does not allow expansion }]
    causes: [pod-crashloop, critical-alert-firing]

  - name: inodes are forecast to run out
    alerts: [{ <<: *alert, name: KubePersistentVolumeInodesFillingUp, severity: warning }]
    expect: found
    findings: [{ subject: data, severity: info, message: out of inodes, advice: oc edit pvc -n shop data }]

  - name: the claim of Prometheus has its own rule
    alerts: [{ <<: *alert, labels: { namespace: openshift-monitoring, persistentvolumeclaim: db-prometheus-k8s-0 } }]
    expect: clear

  - name: nothing was collected
    expect: unknown
