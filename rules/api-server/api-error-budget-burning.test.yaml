shared:
  - &burn { name: KubeAPIErrorBudgetBurn, severity: warning, since: now-30m, labels: { long: 1d }, message: burning }
  - &timeout { at: now-30m, repeat: 40, every: 30s, text: "E0615 11:30:00.000000 1 status.go:71] etcdserver: request timed out" }

cases:
  - name: etcd's errors outnumber the others, and its disk is slow
    alerts: [{ <<: *burn, severity: critical, labels: { long: 1h } }]
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver:
        [*timeout, { at: now-9m, repeat: 12, every: 10s, text: Post-timeout activity }]
      openshift-etcd/etcd-master-0/etcd: [{ at: now-40m, repeat: 80, every: 30s, text: slow fdatasync }]
    expect: found
    findings: [{ subject: kube-apiserver, severity: critical, message: [the last 1h, 40 errors from etcd], advice: Start with etcd }]
    causedBy: [etcd-slow-disk]
    causes: [critical-alert-firing]

  - name: a webhook fails
    alerts: [*burn]
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver:
        [{ <<: *timeout, text: "Failed calling webhook, failing closed policy.example.com: EOF" }]
    expect: found
    findings: [{ subject: kube-apiserver, severity: warning, message: policy.example.com, advice: Repair the webhook }]

  - name: a slow window, and nothing fails now
    alerts: [*burn]
    expect: found
    findings: [{ subject: kube-apiserver, severity: info, message: the last 1d, advice: queries of the runbook }]

  - name: errors within the budget
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*timeout] }
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
