shared:
  - &full
    at: now-20m
    repeat: 20
    every: 1m
    text: "E0615 11:40:00.000000 1 metrics.go:110] Error in audit plugin 'log' affecting 1 audit events: write /var/log/kube-apiserver/audit.log: no space left on device"
  - &master
    kind: Node
    name: master-0
    status: { addresses: [{ type: InternalIP, address: 10.0.0.4 }] }

cases:
  - name: the node's disk is full
    resources: [{ <<: *master, conditions: [{ type: DiskPressure, status: True, since: now-25m }] }]
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*full] }
    expect: found
    findings: [{ subject: kube-apiserver-master-0, message: [20 times, no space left on device] }]
    causedBy: [node-disk-pressure]

  - name: only the alert
    resources: [*master]
    alerts: [{ name: AuditLogError, severity: warning, labels: { instance: "10.0.0.4:6443" } }]
    expect: found
    findings: [{ subject: master-0, message: AuditLogError is firing for master-0 }]

  - name: for two minutes
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [{ <<: *full, at: now-2m, every: 5s }] }
    empty: all
    expect: clear
    tooNew: [{ subject: kube-apiserver-master-0 }]

  - name: a server that is stopping
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver:
        [{ <<: *full, text: "Error in audit plugin 'buffered' affecting 1 audit events: audit backend shut down" }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
