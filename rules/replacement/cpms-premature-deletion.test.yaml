shared:
  - &set
    kind: ControlPlaneMachineSet
    namespace: openshift-machine-api
    name: cluster
    spec: { replicas: 3, state: Active, strategy: { type: RollingUpdate } }
  - &old-0
    kind: Machine
    namespace: openshift-machine-api
    name: demo-master-0
    labels: { machine.openshift.io/cluster-api-machine-role: master }
    status: { phase: Running }
  - &new-0 { <<: *old-0, name: demo-master-x7k2p-0, created: now-4m, status: {} }
  - &deleting-1 {
      <<: *old-0,
      name: demo-master-1,
      deleted: now-4m,
      status: { phase: Deleting, nodeRef: { name: node-b } },
    }
  - &old-2 { <<: *old-0, name: demo-master-2 }
  - &shape [*set, *old-0, *new-0, *deleting-1, *old-2]
  - &three { at: now-4m, text: '"msg"="Observed Machine Configuration" "reconcileID"="r1" "replicas"=3' }
  - &four { at: now-4m, text: '"msg"="Observed Machine Configuration" "reconcileID"="r1" "replicas"=4' }
  - &removing '"msg"="Removing old machine" "index"=1 "name"="demo-master-1" "reconcileID"="r1" "updateStrategy"="RollingUpdate"'
  - &surging-0 '"msg"="Created replacement machine" "index"=0 "name"="demo-master-0" "reconcileID"="r0"'
  - &no-room '"msg"="Insufficient capacity for expansion, maximum surge has been reached." "index"=1 "reconcileID"="r1"'
  - &event { object: ControlPlaneMachineSet/openshift-machine-api/cluster, type: Normal }
  - &created-0 { <<: *event, at: now-4m, reason: Created, message: "created machine: demo-master-x7k2p-0" }
  - &deleted-1 { <<: *event, at: now-4m, reason: Deleted, message: "deleted machine: demo-master-1" }

cases:
  - name: removed with no spare Machine, during a reboot
    version: "4.15.0"
    resources:
      - *shape
      - { kind: Node, name: node-a, labels: &role { node-role.kubernetes.io/master: "" } }
      - { kind: Node, name: node-c, labels: *role }
      - kind: Node
        name: node-b
        labels: *role
        annotations: { machineconfiguration.openshift.io/state: Working }
        spec: { unschedulable: true }
        conditions: [{ type: Ready, status: Unknown, since: now-6m }]
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-3m
            message: "EtcdMembersDegraded: 2 of 3 members are available, node-b is unhealthy"
      - kind: ClusterOperator
        name: control-plane-machine-set
        conditions: [{ type: Available, status: False, since: now-4m, message: Missing 1 available replica(s) }]
    logs: { openshift-machine-api/control-plane-machine-set-operator-1/manager: [*three, *removing] }
    expect: found
    findings:
      - subject: demo-master-1
        severity: critical
        status: active
        message: deleted demo-master-1 while no replacement existed
        advice: '-p ''{"spec":{"paused":true}}'''
        evidence: ["openshift-machine-api/control-plane-machine-set-operator-1/manager:2"]
    causes: [too-few-masters, etcd-member-unhealthy, cpms-degraded, clusteroperator-unhealthy]

  - name: the log alone, where the same index then finds no room
    logs: { openshift-machine-api/control-plane-machine-set-operator-1/manager: [*four, *removing, *no-room] }
    expect: found
    findings: [{ subject: demo-master-1, status: active, message: [while no replacement existed, "1 member short"] }]

  - name: the newer log format, on a fixed version
    version: "4.17.2"
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        - 'I0615 11:59:00.1 1 updates.go:1] "Removing old machine" reconcileID="r1" name="demo-master-1" index=1'
        - 'I0615 11:59:00.2 1 updates.go:2] "Created replacement machine" reconcileID="r1" index=1 name="demo-master-1"'
    expect: found
    findings: [{ subject: demo-master-1, status: active, message: regression }]

  - name: a later reconcile finds the index empty
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        - *removing
        - '"msg"="Created replacement machine" "index"=1 "name"="<Unknown>" "reconcileID"="r2"'
    expect: found
    findings: [{ subject: demo-master-1, message: [while no replacement existed, "1 member short"] }]

  - name: another index holds the spare place
    logs: { openshift-machine-api/control-plane-machine-set-operator-1/manager: [*surging-0, *removing] }
    expect: found
    findings: [{ subject: demo-master-1, message: [while no replacement existed, "1 member short"] }]

  - name: the other index had given the spare place back, so the log has lost a line
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        [*surging-0, '"msg"="Removing old machine" "index"=0 "name"="demo-master-0" "reconcileID"="r9"', *removing]
    empty: all
    expect: clear

  - name: five replicas
    resources: [{ <<: *set, spec: { replicas: 5 } }]
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        ['"msg"="Observed Machine Configuration" "reconcileID"="r1" "replicas"=5', *removing]
    expect: found
    findings: [{ subject: demo-master-1, message: [while no replacement existed, "1 member short"] }]

  - name: the replacement has joined since
    resources: [*old-0, { <<: *old-0, name: demo-master-b4n8q-1, created: now-2m }, *old-2]
    logs: { openshift-machine-api/control-plane-machine-set-operator-1/manager: [*three, *removing] }
    expect: found
    findings: [{ subject: demo-master-1, status: past, message: [while no replacement existed, until one joined] }]

  - name: a Machine from an earlier update
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        - { at: now-9d, text: '"msg"="Created replacement machine" "index"=1 "name"="demo-master-first-1"' }
        - '"msg"="Removing old machine" "index"=1 "name"="demo-master-first-1" "reconcileID"="r0"'
        - *three
        - *removing
    expect: found
    findings: [{ subject: demo-master-1, message: [while no replacement existed, "1 member short"] }]

  - name: events alone, where another index took the spare place
    events: [*created-0, *deleted-1]
    expect: found
    findings: [{ subject: demo-master-1, status: active, message: [while no replacement existed, "1 member short"] }]

  - name: events alone, in the wrong order
    events:
      - { <<: *deleted-1, at: now-70m }
      - { <<: *created-0, at: now-65m, message: "created machine: demo-master-b4n8q-1" }
    expect: found
    findings: [{ subject: demo-master-1, status: past, message: [while no replacement existed, until one joined] }]

  - name: the objects alone show the risk
    version: "4.12.50"
    resources: *shape
    expect: found
    findings: [{ subject: demo-master-1, status: exposed, message: no log or event says who deleted }]

  - name: the objects alone, on a fixed nightly
    version: 4.16.0-0.nightly-2024-02-17-094036
    resources: *shape
    empty: all
    expect: clear

  - name: a person deleted it, for the log covers that time
    version: "4.15.0"
    resources: *shape
    logs: { openshift-machine-api/control-plane-machine-set-operator-1/manager: [{ <<: *three, at: now-1h }] }
    empty: all
    expect: clear

  - name: a health check deleted it
    version: "4.15.0"
    resources: *shape
    events: [{ object: Machine/openshift-machine-api/demo-master-1, reason: MachineDeleted }]
    empty: all
    expect: clear

  - name: the strategy is OnDelete
    version: "4.15.0"
    resources:
      [{ <<: *set, spec: { state: Active, strategy: { type: OnDelete } } }, *old-0, *new-0, *deleting-1, *old-2]
    empty: all
    expect: clear

  - name: a normal update, in a log that starts late
    version: "4.15.0"
    resources: [*set, *old-0, { <<: *old-0, name: demo-master-b4n8q-1, created: now-15m }, *deleting-1, *old-2]
    events: [*deleted-1]
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        [*four, *removing, '"msg"="Insufficient capacity for expansion" "index"=2 "reconcileID"="r1"']
    empty: all
    expect: clear

  - name: a normal update, by its events
    events:
      - { <<: *created-0, at: now-8m }
      - { <<: *deleted-1, at: now-7m, message: "deleted machine: demo-master-0" }
      - { <<: *created-0, at: now-6m, message: "created machine: demo-master-b4n8q-1" }
      - *deleted-1
    empty: all
    expect: clear

  - name: a broken replacement is itself replaced
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        - {
            at: now-30m,
            text: '"msg"="Created machine" "index"=1 "machineName"="demo-master-1" "name"="demo-master-first-1"',
          }
        - *four
        - *removing
        - *no-room
    empty: all
    expect: clear

  - name: the same reconcile was waiting for a replacement
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/manager:
        - *three
        - '"msg"="Waiting for replacement machine to become ready" "name"="demo-master-1" "replacementName"="b-1" "reconcileID"="r1"'
        - *removing
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: Machines without a number are paired by their zone
    resources:
      - *set
      - { <<: *deleting-1, name: demo-master-old, spec: { providerSpec: { value: { placement: { availabilityZone: b } } } } }
      - { <<: *new-0, name: demo-master-new, created: now-20m, spec: { providerSpec: { value: { zone: b } } } }
      - *old-0
      - *old-2
    empty: all
    expect: clear
