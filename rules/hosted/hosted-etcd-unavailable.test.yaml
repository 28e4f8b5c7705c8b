shared:
  - &hc { kind: HostedCluster, namespace: clusters, name: blue }
  - &waiting { type: EtcdAvailable, status: "False", reason: EtcdWaitingForQuorum, message: Waiting for etcd to reach quorum, since: now-1h }
  - &pod { kind: Pod, namespace: clusters-blue, labels: { app: etcd }, conditions: [{ type: Ready, status: "True" }] }
  - &recovery { type: EtcdRecoveryActive, status: "False", reason: EtcdRecoveryJobFailed, message: "Error in Etcd Recovery job: the Etcd cluster requires manual intervention." }

cases:
  - name: the claims are not bound
    resources:
      - <<: *hc
        spec: { etcd: { managed: { storage: { persistentVolume: { storageClassName: fast } } } } }
        conditions: [{ <<: *waiting, message: 'Etcd volume claim data-etcd-0 pending: storageclass.storage.k8s.io "fast" not found' }]
      - { kind: HostedControlPlane, namespace: clusters-blue, name: blue }
      - { kind: PersistentVolumeClaim, namespace: clusters-blue, name: data-etcd-0, status: { phase: Pending } }
    expect: found
    findings: [{ subject: blue, severity: critical, message: [waits for its volumes data-etcd-0, '"fast" not found'], advice: from fast }]

  - name: two members are down, and another cluster's member does not count
    resources:
      - { <<: *hc, conditions: [*waiting] }
      - { <<: *pod, name: etcd-0 }
      - { <<: *pod, name: etcd-1, conditions: [] }
      - { <<: *pod, name: etcd-2, conditions: [] }
      - { <<: *pod, name: etcd-0, namespace: clusters-red, conditions: [] }
    expect: found
    findings: [{ subject: blue, message: with etcd-1 and etcd-2 not ready, advice: only if most members }]

  - name: recovery of one member failed
    resources: [{ <<: *hc, conditions: [*recovery] }]
    expect: found
    findings: [{ subject: blue, severity: warning, message: manual intervention }]

  - name: recovery failed once, but all members run again
    resources: [{ <<: *hc, conditions: [*recovery] }, { <<: *pod, name: etcd-0 }, { <<: *pod, name: etcd-1 }, { <<: *pod, name: etcd-2 }]
    expect: clear

  - name: a new cluster
    resources: [{ <<: *hc, conditions: [{ <<: *waiting, since: now-2m }] }]
    expect: clear
    tooNew: [{ subject: blue }]

  - name: a cluster that is being deleted
    resources: [{ <<: *hc, deleted: now-1h, conditions: [*waiting] }]
    expect: clear

  - name: its API server crashes for lack of etcd
    resources:
      - { <<: *hc, conditions: [*waiting] }
      - kind: Pod
        namespace: clusters-blue
        name: kube-apiserver-7d-x
        labels: { hypershift.openshift.io/control-plane-component: kube-apiserver }
        conditions: [{ type: Ready, status: "False", since: now-50m }]
        status: { phase: Running, containerStatuses: [{ name: kube-apiserver, restartCount: 12, state: { waiting: { reason: CrashLoopBackOff } } }] }
    expect: found
    findings: [{ subject: blue, message: has no quorum }]
    causes: [pod-crashloop]

  - name: its node pool waits for it
    resources:
      - { <<: *hc, conditions: [*waiting, { type: Available, status: "False", since: now-1h }] }
      - { kind: NodePool, namespace: clusters, name: blue-a, spec: { clusterName: blue }, conditions: [{ type: Ready, status: "False", since: now-1h }] }
    expect: found
    findings: [{ subject: blue, message: has no quorum }]
    causes: [resource-unhealthy]

  - name: hosted clusters were not collected
    expect: unknown
