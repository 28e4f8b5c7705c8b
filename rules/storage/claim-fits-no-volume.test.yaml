shared:
  - &class { kind: StorageClass, name: manual, provisioner: kubernetes.io/no-provisioner }
  - &wanted { storageClassName: manual, accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } }
  - &claim { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: *wanted, status: { phase: Pending } }
  - &offered { storageClassName: manual, accessModes: [ReadWriteOnce], capacity: { storage: 10Gi } }
  - &disk { kind: PersistentVolume, name: disk, spec: *offered, status: { phase: Available } }

cases:
  - name: the closest of two volumes is too small
    resources:
      - *class
      - *claim
      - { <<: *disk, name: block, spec: { <<: *offered, volumeMode: Block, accessModes: [ReadOnlyMany] } }
      - { <<: *disk, spec: { <<: *offered, capacity: { storage: 10G } } }
    expect: found
    findings: [{ subject: data, message: "Volume disk has 10G, where the claim asks for 10Gi." }]

  - name: access mode and labels
    resources: [*class, *disk, { <<: *claim, spec: { <<: *wanted, accessModes: [ReadWriteMany], selector: { matchLabels: { tier: gold } } } }]
    expect: found
    findings: [{ subject: data, message: [where the claim asks for ReadWriteMany, lacks the labels tier=gold] }]

  - name: the volume was released
    resources: [*class, *claim, { <<: *disk, status: { phase: Released } }]
    expect: found
    findings: [{ subject: data, message: is Released, advice: Only if the new claim may see }]

  - name: it names a volume that another claim has
    resources:
      - { <<: *claim, spec: { <<: *wanted, volumeName: disk } }
      - { <<: *disk, spec: { <<: *offered, claimRef: { namespace: shop, name: logs } }, status: { phase: Bound } }
    expect: found
    findings: [{ subject: data, message: belongs to claim shop/logs }]

  - name: the volume is on a node that the pod does not select
    resources:
      - *class
      - *claim
      - { kind: Node, name: worker-a, labels: { host: a } }
      - { <<: *disk, spec: { <<: *offered, nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: host, operator: In, values: [a] }] }] } } } }
      - kind: Pod
        namespace: shop
        name: db-0
        spec: { nodeSelector: { host: b }, volumes: [{ persistentVolumeClaim: { claimName: data } }] }
        conditions: [{ type: PodScheduled, status: False, message: "1 node(s) didn't find available persistent volumes to bind" }]
    expect: found
    findings: [{ subject: data, message: "host in (a), which the pod may not use" }]

  - name: all volumes are in use
    resources: [*class, *claim, { <<: *disk, status: { phase: Bound } }]
    expect: found
    findings: [{ subject: data, message: there are only bound ones }]

  - name: a volume fits
    resources: [*class, *claim, *disk]
    expect: clear

  - name: its class has a provisioner
    resources: [{ <<: *class, provisioner: disk.csi.example.com }, *claim, { <<: *disk, status: { phase: Bound } }]
    expect: clear

  - name: claims were not collected
    expect: unknown
