shared:
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    conditions:
      - { type: Ready, status: Unknown, since: now-25m, message: Kubelet stopped posting node status. }
  - &reported
    kind: ClusterOperator
    name: kube-scheduler
    conditions:
      - type: Degraded
        status: True
        since: now-45m
        message: >-
          NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-06-15 11:13:00 +0000 UTC
          because NodeStatusUnknown (Kubelet stopped posting node status.), node "master-2" not ready since
          2025-06-15 11:20:00 +0000 UTC because KubeletNotReady (PLEG is not healthy)

cases:
  - name: the Node is unreachable
    resources: [*master]
    expect: found
    findings: [{ subject: master-1, severity: critical, message: has been unreachable for 25m }]

  - name: an operator gives the time in another form
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-45m
            message: 'The master nodes not ready: node "master-1" not ready since 2025-06-15T11:13:00Z because KubeletNotReady'
    expect: found
    findings: [{ subject: master-1, message: "for 47m: KubeletNotReady" }]

  - name: known only from an operator, which names two
    resources: [*reported]
    expect: found
    findings:
      - { subject: master-1, message: "as not ready for 47m: NodeStatusUnknown" }
      - { subject: master-2, message: PLEG is not healthy }

  - name: a planned reboot, which the operators report too
    resources:
      - *reported
      - { <<: *master, name: master-2, conditions: [{ type: Ready, status: True }] }
      - <<: *master
        annotations: { machineconfiguration.openshift.io/state: Working }
        spec: { unschedulable: true }
        conditions: [{ type: Ready, status: Unknown, since: now-6m }]
    expect: clear

  - name: the healthy wording
    resources:
      - { <<: *master, conditions: [{ type: Ready, status: True, since: now-9d }] }
      - <<: *reported
        conditions: [{ type: Degraded, status: False, message: "NodeControllerDegraded: All master nodes are ready" }]
    expect: clear

  - name: the Nodes that were collected leave it out, and no time is given
    resources:
      - { kind: Node, name: worker-a }
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Degraded, status: True, message: 'The master nodes not ready: node "master-2" not ready' }]
    expect: found
    findings: [{ subject: master-2, message: for some time }]

  - name: the operator still names a master that was removed
    resources: [*reported, &up { <<: *master, conditions: [{ type: Ready, status: True }] }, { <<: *up, name: master-0 }]
    expect: clear

  - name: that master's Machine is still there
    resources:
      - [*reported, *up, { <<: *up, name: master-0 }]
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-master-2
        labels: { machine.openshift.io/cluster-api-machine-role: master }
        status: { nodeRef: { name: master-2 } }
    expect: found
    findings: [{ subject: master-2, message: PLEG is not healthy }]

  - name: the short wording of early releases
    resources:
      - kind: ClusterOperator
        name: kube-apiserver
        conditions:
          - { type: Degraded, status: True, since: now-1h, message: 'NodeControllerDegraded: The master node(s) "master-1,master-2" not ready' }
    expect: found
    findings: [{ subject: master-1, message: as not ready for 1h }, { subject: master-2, message: as not ready for 1h }]
    causes: [clusteroperator-unhealthy]

  - name: only the operator's own resource
    resources:
      - kind: KubeScheduler
        name: cluster
        conditions:
          - { type: NodeControllerDegraded, status: True, since: now-1h, message: 'The master nodes not ready: node "master-1" not ready' }
    expect: found
    findings: [{ subject: master-1, message: as not ready for 1h }]

  - name: the arbiter is down
    topology: HighlyAvailableArbiter
    resources: [{ <<: *master, name: arbiter-0, labels: { node-role.kubernetes.io/arbiter: "" } }]
    expect: found
    findings: [{ subject: arbiter-0, severity: critical, message: The arbiter node, advice: Do not reboot another }]

  - name: unreachable for two minutes
    resources: [{ <<: *master, conditions: [{ type: Ready, status: Unknown, since: now-2m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: master-1 }]

  - name: nothing was collected
    expect: unknown
