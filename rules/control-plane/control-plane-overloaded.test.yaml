shared:
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    status: { addresses: [{ type: InternalIP, address: 10.0.0.5 }] }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &shed
    { at: now-30m, repeat: 60, every: 30s, text: "failed to list pods: Too many requests, please try again later." }

cases:
  - name: the memory alert
    resources: [*master]
    alerts:
      - { name: ExtremelyHighIndividualControlPlaneMemory, severity: critical, labels: { instance: master-1, node: master-1 } }
    expect: found
    findings: [{ subject: master-1, severity: critical, message: short of memory }]

  - name: clients are turned away for half an hour
    logs: { openshift-dns-operator/dns-operator-6c7d-x7k2p/dns-operator: [*shed] }
    expect: found
    findings: [{ subject: kube-apiserver, message: 60 requests }]

  - name: the kernel kills processes on a master
    resources: [*master]
    events: [{ object: Node/master-1, reason: SystemOOM, message: System OOM encountered, at: now-4m }]
    expect: found
    findings: [{ subject: master-1, message: out of memory }]

  - name: a burst while an API server restarts
    logs: { openshift-dns-operator/dns-operator-6c7d-x7k2p/dns-operator: [{ <<: *shed, at: now-5m, every: 1s }] }
    empty: all
    expect: clear

  - name: etcd's disk is the cause
    logs:
      openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: [{ <<: *shed, text: Post-timeout activity }]
      openshift-etcd/etcd-master-1/etcd: [{ <<: *shed, text: slow fdatasync }]
    empty: all
    expect: clear

  - name: the overall alert, and a kill on one master
    resources: [{ kind: Node, name: master-1, labels: { node-role.kubernetes.io/master: "" } }]
    alerts: [{ name: HighOverallControlPlaneMemory }]
    events: [{ object: Node/master-1, reason: SystemOOM, message: System OOM encountered }]
    expect: found
    findings: [{ subject: master-1, message: [short of memory, HighOverallControlPlaneMemory] }]
    causedBy: [node-memory-exhausted]

  - name: the API server of a hosted cluster gives up on requests
    logs: { clusters-blue/kube-apiserver-7d9c-x2k4p/kube-apiserver: [{ <<: *shed, text: Post-timeout activity }] }
    expect: found
    findings: [{ subject: kube-apiserver, message: clusters-blue gave up on 60 requests }]

  - name: nothing was collected
    expect: unknown
