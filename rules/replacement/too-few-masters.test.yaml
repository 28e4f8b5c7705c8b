shared:
  - &a
    kind: Node
    name: node-a
    labels: { node-role.kubernetes.io/master: "" }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &b { <<: *a, name: node-b }
  - &c { <<: *a, name: node-c }
  - &down { conditions: [{ type: Ready, status: Unknown, since: now-40m }] }
  - &rebooting
    annotations: { machineconfiguration.openshift.io/state: Working }
    spec: { unschedulable: true }
    conditions: [{ type: Ready, status: Unknown, since: now-7m }]
  - &m0
    kind: Machine
    namespace: openshift-machine-api
    name: demo-master-0
    labels: { machine.openshift.io/cluster-api-machine-role: master }
    spec: { lifecycleHooks: { preDrain: [{ name: EtcdQuorumOperator }] } }
    status: { phase: Running, nodeRef: { name: node-a } }
  - &m2 { <<: *m0, name: demo-master-2, status: { phase: Running, nodeRef: { name: node-c } } }
  - &deleting-1 {
      <<: *m0,
      name: demo-master-1,
      deleted: now-4m,
      status: { phase: Deleting, nodeRef: { name: node-b } },
    }
  - &new-0 { <<: *m0, name: demo-master-x7k2p-0, created: now-4m, status: { phase: Provisioning } }
  - &set
    kind: ControlPlaneMachineSet
    namespace: openshift-machine-api
    name: cluster
    spec: { replicas: 3, state: Active }
    status: { readyReplicas: 2, unavailableReplicas: 1 }

cases:
  - name: one of three is down
    topology: HighlyAvailable
    resources: [*a, { <<: [*down, *b] }, *c]
    expect: found
    findings:
      - subject: node-b
        severity: critical
        message: Only 2 of 3 control plane members are in service, so one more loss breaks the etcd quorum. node-b is not ready
    causedBy: [control-plane-node-down]

  - name: one of three has no Node
    topology: HighlyAvailable
    resources: [*a, *c]
    expect: found
    findings: [{ subjects: [node-a, node-c], message: The only control plane Nodes are node-a and node-c }]

  - name: the kubelet says why a member is away
    topology: HighlyAvailable
    resources: [*a, { <<: *b, conditions: [{ type: Ready, status: False, since: now-2h, message: node is shutting down }] }, *c]
    expect: found
    findings: [{ subject: node-b, message: node-b is not ready. node is shutting down }]

  - name: a Running Machine has lost its Node
    topology: HighlyAvailable
    resources:
      [*a, *c, *m0, *m2, { <<: *m0, name: demo-master-1, status: { phase: Running, nodeRef: { name: node-b } } }]
    expect: found
    findings: [{ subject: demo-master-1, message: The Node of Machine demo-master-1 is gone (node-b) }]

  - name: a rebooting master is deleted while another index is replaced
    resources: [*a, { <<: [*rebooting, *b] }, *c, *m0, *new-0, *deleting-1, *m2]
    expect: found
    findings: [{ subjects: [node-b, demo-master-1], message: node-b is being deleted }]

  - name: the same, by the Machines alone
    resources: [*m0, *new-0, *deleting-1, *m2]
    expect: found
    findings: [{ subject: demo-master-1, message: Only 2 of 3 }]

  - name: an index holds only a Machine that is on its way
    resources: [*m0, { <<: *new-0, name: demo-master-b4n8q-1 }, *m2]
    expect: found
    findings: [{ subject: demo-master-b4n8q-1, message: Machine demo-master-b4n8q-1 is Provisioning }]

  - name: a Machine is missing
    topology: HighlyAvailable
    resources: [*m0, *m2]
    expect: found
    findings: [{ subjects: [demo-master-0, demo-master-2], message: The rest have no Machine }]

  - name: by the ControlPlaneMachineSet alone
    resources: [{ <<: *set, conditions: [{ type: Available, status: False, since: now-35m }] }]
    expect: found
    findings: [{ subject: cluster, message: Only 2 of 3 }]

  - name: four of five
    resources: [{ <<: *set, spec: { replicas: 5 } }, *a, *b, *c, { <<: *a, name: node-d }]
    expect: found
    findings: [{ subjects: [node-a, node-b, node-c, node-d], message: Only 4 of 5 control plane members are in service. }]

  - name: one of two
    topology: DualReplica
    resources: [*a, { <<: [*down, *b] }]
    expect: found
    findings: [{ subject: node-b, message: Only 1 of 2 control plane members is in service }]

  - name: two reboot at once
    resources: [*a, { <<: [*rebooting, *b] }, { <<: [*rebooting, *c] }]
    expect: found
    findings: [{ subjects: [node-b, node-c], message: too few to keep an etcd quorum }]

  - name: a planned reboot of one
    resources: [*a, { <<: [*rebooting, *b] }, *c]
    empty: all
    expect: clear

  - name: a planned reboot, by the ControlPlaneMachineSet alone
    resources: [{ <<: *set, conditions: [{ type: Available, status: False, since: now-6m }] }]
    empty: [Machine]
    expect: clear

  - name: a normal rolling update
    resources:
      - [*a, { <<: [*down, *b] }, *c, { <<: *a, name: node-d }, *m0, *deleting-1, *m2]
      - {
          <<: *new-0,
          name: demo-master-b4n8q-1,
          created: now-15m,
          status: { phase: Running, nodeRef: { name: node-d } },
        }
    empty: all
    expect: clear

  - name: an unready master is deleted once its replacement exists
    resources:
      [
        *a,
        { <<: [*rebooting, *b] },
        *c,
        *m0,
        *deleting-1,
        *m2,
        { <<: *new-0, name: demo-master-b4n8q-1, created: now-5m },
      ]
    empty: all
    expect: clear

  - name: the etcd hook keeps a deleted master in service
    resources: [*a, *b, *c, *m0, *deleting-1, *m2]
    empty: all
    expect: clear

  - name: a single node
    topology: SingleReplica
    resources: [*a]
    empty: all
    expect: clear

  - name: two nodes by design
    topology: DualReplica
    resources: [*a, *b]
    empty: all
    expect: clear

  - name: a hosted control plane
    topology: External
    resources: [{ <<: *a, labels: { node-role.kubernetes.io/worker: "" } }]
    empty: all
    expect: clear

  - name: an install that has only begun
    phase: installing
    topology: HighlyAvailable
    resources: [*a, *b]
    empty: all
    expect: clear

  - name: one of two masters is down, and the arbiter makes a majority
    topology: HighlyAvailableArbiter
    resources:
      - &up { kind: Node, name: cp-0, labels: { node-role.kubernetes.io/master: "" }, conditions: [{ type: Ready, status: True }] }
      - &lost { <<: *up, name: cp-1, conditions: [{ type: Ready, status: Unknown, since: now-1h }] }
      - &arbiter { <<: *up, name: arbiter-0, labels: { node-role.kubernetes.io/arbiter: "" } }
    expect: found
    findings: [{ subject: cp-1, message: "2 of 3 control plane members are in service, so one more loss" }]

  - name: two masters and an arbiter are all there is
    topology: HighlyAvailableArbiter
    resources: [*up, { <<: *up, name: cp-1 }, *arbiter]
    empty: all
    expect: clear

  - name: one of two fenced nodes is down
    topology: DualReplica
    resources: [*up, *lost]
    expect: found
    findings: [{ subject: cp-1, message: "is in service, so Pacemaker runs etcd with no second copy." }]

  - name: masters that wait for their pod network still run etcd
    resources:
      - &waiting { <<: *up, conditions: [{ type: Ready, status: False, since: now-1h, message: cni config uninitialized }] }
      - { <<: *waiting, name: cp-1 }
      - { <<: *waiting, name: cp-2 }
    expect: found
    findings: [{ subject: cp-0, message: Only 0 of 3 control plane members are in service. cp-0 }]

  - name: one master by design has no quorum to speak of
    resources: [*lost, { kind: Node, name: worker-0 }]
    expect: found
    findings: [{ subject: cp-1, message: The only control plane node is out of service. cp-1 is not ready }]

  - name: not ready for two minutes
    resources: [*up, { <<: *up, name: cp-2 }, { <<: *lost, conditions: [{ type: Ready, status: Unknown, since: now-2m }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: cp-1 }]

  - name: nothing was collected
    expect: unknown
