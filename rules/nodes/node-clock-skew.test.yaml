shared:
  - &drift
    at: now-10m
    repeat: 18
    every: 30s
    text: '{"level":"warn","msg":"prober found high clock drift","remote-peer-id":"ff","clock-drift":"47.2s","rtt":"2ms"}'
  - &refusing
    type: Degraded
    status: True
    since: now-40m
    message: "x509: certificate has expired or is not yet valid: current time 2025-06-15T09:00:00Z is before 2025-06-15T11:00:00Z"

cases:
  - name: etcd measures the drift
    etcd: [{ name: master-0, id: "1234567" }, { name: master-1, id: "255" }]
    logs: { openshift-etcd/etcd-master-0/etcd: [*drift] }
    expect: found
    findings: [{ subjects: [master-0, master-1], message: etcd measures 47 }]

  - name: an operator meets a certificate from the future
    resources: [{ kind: ClusterOperator, name: authentication, conditions: [*refusing] }]
    expect: found
    findings: [{ subject: authentication, message: is before }]
    causes: [clusteroperator-unhealthy]

  - name: a kubelet does
    journals:
      kubelet:
        - { node: worker-a, at: now-9m, repeat: 8, every: 1m, text: "x509: not yet valid: current time 09:00 is before 11:00" }
    expect: found
    findings: [{ subject: worker-a, message: "current time 09:00 is before 11:00" }]

  - name: only the alert tells
    alerts: [{ name: NodeClockNotSynchronising, severity: critical, labels: { instance: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: NodeClockNotSynchronising is firing }]
    causes: [critical-alert-firing]

  - name: a slow peer
    logs:
      openshift-etcd/etcd-master-0/etcd:
        - { <<: *drift, text: '{"msg":"prober found high clock drift","clock-drift":"1.4s","rtt":"2.6s"}' }
    expect: clear

  - name: a certificate that has really expired
    resources:
      - kind: ClusterOperator
        name: authentication
        conditions: [{ <<: *refusing, message: "certificate has expired or is not yet valid: current time 12:00 is after 11:00" }]
    empty: all
    expect: clear

  - name: the member that drifts is not named
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Degraded, status: True, since: now-1h, message: "2 of 3 members are available, master-2 is unhealthy" }]
    logs:
      openshift-etcd/etcd-master-0/etcd: [{ at: now-5m, repeat: 5, every: 30s, text: prober found high clock drift }]
    expect: found
    findings: [{ subject: master-0, message: etcd measures over a second between the clocks of its members }]
    causes: [etcd-member-unhealthy]

  - name: the provider's certificate is not valid yet for the machine controller
    resources:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-1
        status:
          phase: Provisioning
          errorReason: CreateError
          errorMessage: could not create the instance
          providerStatus:
            conditions: [{ status: "False", message: "x509: not yet valid: current time 09:00 is before 11:00" }]
    expect: found
    findings: [{ subject: demo-worker-1, message: "current time 09:00 is before 11:00" }]

  - name: nothing was collected
    expect: unknown
