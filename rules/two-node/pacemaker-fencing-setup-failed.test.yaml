shared:
  - &logs
    openshift-etcd/tnf-fencing-job-x1/tnf-job:
      - { at: now-1h, text: "F0615 11:00:00.000000 1 main.go:98] failed to verify fencing credentials for node master-1: exit status 1" }

cases:
  - name: the BMC refuses the password
    topology: DualReplica
    logs: *logs
    expect: found
    findings: [{ subjects: [etcd, tnf-fencing-job-x1], message: credentials for node master-1 }]

  - name: a later job succeeded
    logs: *logs
    resources: [{ kind: Pod, namespace: openshift-etcd, name: tnf-fencing-job-x2, labels: { app: tnf-job }, created: now-50m, status: { phase: Succeeded } }]
    empty: all
    expect: clear

  - name: a later job succeeded, before its pods had a label
    logs: *logs
    resources: [{ kind: Pod, namespace: openshift-etcd, name: tnf-fencing-job-x2, created: now-50m, status: { phase: Succeeded } }]
    empty: all
    expect: clear

  - name: logs were not collected
    topology: DualReplica
    expect: unknown
