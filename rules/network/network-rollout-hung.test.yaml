- name: a DaemonSet waits for a dead node
  resources:
    - kind: ClusterOperator
      name: network
      conditions:
        - type: Degraded
          status: True
          since: now-30m
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change 2025-06-15T11:20:00Z
    - { kind: Pod, namespace: openshift-multus, name: multus-b4n8q, spec: { nodeName: worker-a }, conditions: [{ type: Ready, status: False }] }
    - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-40m }] }
  expect: found
  findings: [{ subject: network, message: "Not ready: multus-b4n8q on worker-a", advice: -n openshift-multus }]
  causedBy: [node-not-ready]

- name: no control plane
  alerts: [{ name: NoRunningOvnControlPlane }]
  expect: found
  findings: [{ subject: network, message: NoRunningOvnControlPlane is firing, severity: critical }]

- name: it waits for other operators
  resources:
    - kind: ClusterOperator
      name: network
      conditions: [{ type: Progressing, status: True, message: DaemonSet is waiting for other operators to become ready }]
  expect: clear

- name: nothing was collected
  expect: unknown
