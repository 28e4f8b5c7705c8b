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

  - name: known only from an operator, which names two
    resources: [*reported]
    expect: found
    findings:
      - { subject: master-1, message: "as not ready for 47m: NodeStatusUnknown" }
      - { subject: master-2, message: PLEG is not healthy }

  - name: a planned reboot, which the operators report too
    resources:
      - *reported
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

  - name: nothing was collected
    expect: unknown
