shared:
  - &up [{ type: Ready, status: True, since: now-9d }]
  - &master { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" }, conditions: *up }
  - &down
    kind: Node
    name: worker-a
    labels: { node-role.kubernetes.io/worker: "" }
    conditions: [{ type: Ready, status: Unknown, since: now-50m }]
  - &authentication
    kind: ClusterOperator
    name: authentication
    conditions:
      - type: Available
        status: False
        since: now-50m
        message: >-
          ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable
          and ready node. Got 0 worker nodes, 3 master nodes

cases:
  - name: every worker is down
    resources: [*master, *down, { <<: *down, name: worker-b }]
    expect: found
    findings: [{ subjects: [worker-a, worker-b], severity: critical, message: "None of the cluster's workers is ready" }]
    causedBy: [node-not-ready]

  - name: the workers are cordoned or were never initialized
    resources:
      - *master
      - { <<: *down, conditions: *up, spec: { unschedulable: true } }
      - { <<: *down, name: worker-b, conditions: *up, spec: { taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized }] } }
    expect: found
    findings: [{ subject: worker-a, message: worker-a and worker-b }]

  - name: known only from the authentication operator
    resources: [*authentication]
    expect: found
    findings: [{ subject: authentication, message: Got 0 worker nodes }]
    causes: [clusteroperator-unhealthy]

  - name: no worker ever joined
    resources:
      - *master
      - { <<: *master, name: master-1 }
      - { kind: Machine, namespace: openshift-machine-api, name: demo-worker-1, status: { phase: Failed } }
    expect: found
    findings: [{ subject: cluster, message: has no worker Nodes }]
    causedBy: [machine-create-failed]

  - name: a compact cluster
    resources:
      - { <<: *master, labels: { node-role.kubernetes.io/master: "", node-role.kubernetes.io/worker: "" } }
      - *down
    empty: all
    expect: clear

  - name: only the masters were listed
    resources: [*master, { <<: *master, name: master-1 }]
    empty: all
    expect: clear

  - name: the only worker is drained for an update
    resources:
      - *master
      - { <<: *down, conditions: *up, spec: { unschedulable: true }, annotations: { machineconfiguration.openshift.io/state: Working } }
    empty: all
    expect: clear

  - name: an install has no workers at first
    phase: installing
    resources: [*master, *authentication]
    empty: all
    expect: clear

  - name: every worker ran out of memory
    resources:
      - *master
      - &starved { <<: *down, conditions: [{ type: Ready, status: False }, { type: MemoryPressure, status: True }] }
      - { <<: *starved, name: worker-b }
    expect: found
    findings: [{ subject: worker-a, message: worker-a and worker-b }]
    causedBy: [node-memory-exhausted]

  - name: an excerpt with one worker, which nothing is known to miss
    resources: [*master, *down]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: a ready arbiter takes no pods
    resources:
      - *master
      - { kind: Node, name: arbiter-0, labels: { node-role.kubernetes.io/arbiter: "" }, conditions: *up }
      - *down
      - { <<: *down, name: worker-b }
    expect: found
    findings: [{ subjects: [worker-a, worker-b], message: "None of the cluster's workers is ready" }]
