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
    findings: [{ subject: kube-apiserver-master-1, severity: critical, message: "It said: unknown flag: --fast", evidence: unknown flag }]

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
    findings: [{ subject: openshift-kube-scheduler-master-1, message: kube-scheduler keeps crashing, advice: -c kube-scheduler --previous }]

  - name: just after a reboot
    resources: [{ <<: *master, conditions: [{ type: Ready, status: True, since: now-3m }] }, *pod]
    empty: all
    expect: clear

  - name: just after a new revision
    resources: [*master, { <<: *pod, created: now-4m }]
    empty: all
    expect: clear
    tooNew: [{ subject: kube-apiserver-master-1 }]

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
    findings: [{ subject: openshift-kube-scheduler-master-1, message: container scheduler keeps crashing }]

  - name: the reason is not the last line of the log, and it counts during an install
    phase: installing
    resources: [*master, *pod]
    logs:
      "openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver:previous":
        - "Error: invalid argument \"x\" for \"--audit-log-mode\" flag"
        - I0615 11:58:00.000000 1 main.go:235] Termination finished with exit code 1
    expect: found
    findings: [{ subject: kube-apiserver-master-1, message: --audit-log-mode, advice: must-analyze logs }]

  - name: an init container keeps etcd from starting
    resources:
      - <<: *pod
        name: etcd-master-1
        namespace: openshift-etcd
        status:
          phase: Pending
          initContainerStatuses:
            - name: setup
              restartCount: 9
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { message: "mkdir: cannot create directory: Read-only file system" } }
    expect: found
    findings: [{ subject: etcd-master-1, severity: critical, message: Read-only file system }]

  - name: the operator quotes the end of the log
    resources:
      - kind: ClusterOperator
        name: kube-scheduler
        conditions:
          - type: Degraded
            status: True
            since: now-20m
            message: |
              StaticPodsDegraded: pod/openshift-kube-scheduler-master-1 container "kube-scheduler" is terminated: Error: starting
              StaticPodsDegraded: E0615 11:50:00.000000 1 run.go:74] cannot load profile "fast"
    expect: found
    findings: [{ subject: openshift-kube-scheduler-master-1, message: 'It said: cannot load profile "fast"' }]

  - name: nothing was collected
    expect: unknown
