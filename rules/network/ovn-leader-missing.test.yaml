shared:
  - &lease
    kind: Lease
    namespace: openshift-ovn-kubernetes
    name: ovn-kubernetes-master
    spec: { holderIdentity: ovnkube-control-plane-1, renewTime: now-40m }
  - &pod { kind: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-control-plane-1, spec: { nodeName: master-0 } }
  - &crashing { <<: *pod, status: { containerStatuses: [{ name: manager, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }] } }
  - &ready { <<: *pod, conditions: [{ type: Ready, status: True }] }

cases:
  - name: the last leader crashes, and nobody took over
    resources: [*lease, *crashing]
    expect: found
    findings: [{ subject: ovn-kubernetes-master, message: ovnkube-control-plane-1 held it last }]
    causedBy: [pod-crashloop]

  - name: an election is under way
    resources: [{ <<: *lease, spec: { renewTime: now-1m } }, *ready]
    expect: clear
    tooNew: [{ subject: ovn-kubernetes-master }]

  - name: the Lease was collected early, and its holder is ready
    resources: [*lease, *ready]
    expect: clear

  - name: an older release names the node
    resources: [{ <<: *lease, spec: { holderIdentity: master-0, renewTime: now-40m } }, { <<: *ready, name: ovnkube-master-1 }]
    expect: clear

  - name: only the alert tells
    alerts: [{ name: NoOvnClusterManagerLeader, severity: critical }]
    expect: found
    findings: [{ subject: ovn-kubernetes-master, message: NoOvnClusterManagerLeader }]
    causes: [critical-alert-firing]

  - name: nothing was collected
    expect: unknown
