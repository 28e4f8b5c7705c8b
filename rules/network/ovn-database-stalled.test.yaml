shared:
  - &connected { at: now-2h, text: "2025-06-15T10:00:00Z|00004|reconnect|INFO|unix:/var/run/ovn/ovnsb_db.sock: connected" }
  - &failed { at: now-30m, text: "2025-06-15T11:30:00Z|00090|reconnect|INFO|unix:/var/run/ovn/ovnsb_db.sock: connection attempt failed (Connection refused)" }
  - &silent "2025-06-15T11:30:01Z|00091|reconnect|INFO|unix:/var/run/ovn/ovnsb_db.sock: continuing to reconnect in the background but suppressing further logging"
  - &pod { kind: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-node-x7k2p, spec: { nodeName: worker-a } }

cases:
  - name: the database crashes
    resources:
      - { <<: *pod, status: { containerStatuses: [{ name: sbdb, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }] } }
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: True }] }
    logs: { openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovn-controller: [*connected, *failed, *silent] }
    alerts: [{ name: SouthboundStale, severity: warning, labels: { pod: ovnkube-node-x7k2p } }]
    expect: found
    findings: [{ subject: ovnkube-node-x7k2p, message: SouthboundStale }]
    causedBy: [pod-crashloop]

  - name: the controller cannot connect
    logs: { openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovn-controller: [*connected, *failed, *silent] }
    expect: found
    findings: [{ subject: ovnkube-node-x7k2p, message: [southbound database, Connection refused], advice: ovn-controller and sbdb }]

  - name: it has connected again
    logs: { openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovn-controller: [*failed, *silent, { <<: *connected, at: now-20m }] }
    expect: clear

  - name: the database is restarting
    logs: { openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovn-controller: [{ <<: *failed, at: now-3h }, *connected, { <<: *failed, at: now-1m }] }
    expect: clear
    tooNew: [{ subject: ovnkube-node-x7k2p }]

  - name: the northbound database of a node is stale
    resources: [{ <<: *pod, conditions: [{ type: Ready, status: True }] }]
    alerts: [{ name: NorthboundStale, severity: warning, labels: { pod: ovnkube-node-x7k2p } }]
    expect: found
    findings: [{ subject: ovnkube-node-x7k2p, message: does not write to the northbound database, advice: nbdb }]

  - name: an older release has one northd for the cluster
    alerts: [{ name: OVNKubernetesNorthdInactive, severity: critical }]
    expect: found
    findings: [{ subject: openshift-ovn-kubernetes, message: no northd is active }]
    causes: [critical-alert-firing]

  - name: nothing was collected
    expect: unknown
