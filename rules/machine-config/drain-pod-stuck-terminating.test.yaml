shared:
  - &waits
    at: now-41m
    repeat: 9
    every: 5m
    text: 'node worker-a: Drain failed: error when waiting for pod "db-0" in namespace "shop" to terminate: global timeout reached: 1m30s'
  - &pod { kind: Pod, namespace: shop, name: db-0, deleted: now-50m, spec: { nodeName: worker-a } }

cases:
  - name: the pod is long past its deletion
    resources:
      - { <<: *pod, metadata: { finalizers: [example.com/backup] } }
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to drain node: worker-a after 1 hour. Please see machine-config-controller logs for more information'
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { at: now-2m, text: 'error when waiting for pod "db-0" terminating: global timeout reached: 1m30s' }
    expect: found
    findings: [{ subjects: [db-0, worker-a], message: "Finalizers: example.com/backup", advice: describe <input> pod db-0 -n shop }]
    causes: [node-drain-failed]

  - name: the pod was not collected, but the waits go on
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [*waits] }
    expect: found
    findings: [{ subjects: [db-0, worker-a], message: waits for db-0 to terminate }]

  - name: no log, but the pod is on a draining node
    resources:
      - *pod
      - { <<: *pod, name: agent-x1, metadata: { ownerReferences: [{ kind: DaemonSet, name: agent }] } }
      - kind: Node
        name: worker-a
        spec: { unschedulable: true }
        annotations:
          machineconfiguration.openshift.io/state: Working
          machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
          machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
    expect: found
    findings: [{ subjects: [db-0, worker-a], message: db-0 should have terminated 50m ago }]

  - name: the pod is within a long grace period
    empty: all
    resources: [{ <<: *pod, deleted: now+20m }]
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [*waits] }
    expect: clear

  - name: one timeout
    empty: all
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [{ <<: *waits, at: now-1m, repeat: 1 }] }
    expect: clear

  - name: logs were not collected
    expect: unknown
