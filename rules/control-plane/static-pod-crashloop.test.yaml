shared:
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    status: { addresses: [{ type: InternalIP, address: 10.0.0.5 }] }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &pod
    kind: Pod
    name: kube-apiserver-master-1
    namespace: openshift-kube-apiserver
    metadata: { ownerReferences: [{ kind: Node, name: master-1 }] }
    status:
      phase: Running
      containerStatuses:
        - name: kube-apiserver
          restartCount: 11
          state: { waiting: { reason: CrashLoopBackOff } }
          lastState: { terminated: { message: "unknown flag: --fast" } }

cases:
  - name: the API server crashes
    resources: [*master, *pod]
    expect: found
    findings: [{ subject: kube-apiserver-master-1, severity: critical, evidence: unknown flag }]

  - name: only the operator's message
    resources:
      - kind: ClusterOperator
        name: kube-scheduler
        conditions:
          - type: Degraded
            status: True
            since: now-20m
            message: >-
              StaticPodsDegraded: pod/openshift-kube-scheduler-master-1 container "kube-scheduler" is waiting:
              CrashLoopBackOff: back-off 5m0s
    expect: found
    findings: [{ subject: openshift-kube-scheduler-master-1, advice: -c kube-scheduler --previous }]

  - name: just after a reboot
    resources: [{ <<: *master, conditions: [{ type: Ready, status: True, since: now-3m }] }, *pod]
    empty: all
    expect: clear

  - name: just after a new revision
    resources: [*master, { <<: *pod, created: now-4m }]
    empty: all
    expect: clear

  - name: the wording of early releases
    resources:
      - kind: ClusterOperator
        name: kube-scheduler
        conditions:
          - type: Degraded
            status: True
            since: now-1h
            message: 'StaticPodsDegraded: nodes/master-1 pods/openshift-kube-scheduler-master-1 container="scheduler" is waiting: "CrashLoopBackOff" - ""'
    expect: found
    findings: [{ message: container scheduler keeps crashing }]

  - name: nothing was collected
    expect: unknown
