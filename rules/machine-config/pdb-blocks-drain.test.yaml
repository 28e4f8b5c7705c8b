shared:
  - &refused
    at: now-41m
    repeat: 41
    every: 1m
    text: 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
  - &budget
    kind: PodDisruptionBudget
    namespace: shop
    name: db
    spec: { selector: { matchLabels: { app: db } } }
    status: { disruptionsAllowed: 0, expectedPods: 1 }
  - &draining
    kind: Node
    name: worker-a
    spec: { unschedulable: true }
    annotations:
      machineconfiguration.openshift.io/state: Working
      machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
  - &failed
    <<: *draining
    annotations:
      machineconfiguration.openshift.io/state: Degraded
      machineconfiguration.openshift.io/reason: "failed to drain node: worker-a after 1 hour"

cases:
  - name: the controller has been refused for 40 minutes
    resources: [*draining, *budget]
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [*refused] }
    expect: found
    findings:
      - subjects: [db, db-0, worker-a]
        message: Budget db keeps refusing the eviction of db-0 in shop, so worker-a cannot be drained.
        advice: oc get pdb,pods -o wide -n shop

  - name: it explains the failed drain and the degraded pool
    resources:
      - *failed
      - kind: MachineConfigPool
        name: worker
        conditions:
          - type: NodeDegraded
            status: True
            since: now-1h
            message: 'Node worker-a is reporting: "failed to drain node: worker-a"'
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [{ <<: *refused, at: now-4m, repeat: 2 }] }
    expect: found
    findings: [{ subject: db-0, message: keeps refusing the eviction of db-0 }]
    causes: [node-drain-failed, mcp-degraded]

  - name: a day of refusals, after many other pods have left
    resources: [*draining]
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { at: now-25h, repeat: 500, every: 1s, text: "node worker-a: Evicted pod shop/web-${n}" }
        - { <<: *refused, at: now-24h, repeat: 8640, every: 10s }
    expect: found
    findings: [{ subject: db-0, message: keeps refusing the eviction of db-0 }]

  - name: an old daemon names no namespace
    logs:
      openshift-machine-config-operator/machine-config-daemon-x1/machine-config-daemon:
        - <<: *refused
          text: 'error when evicting pod "db-0" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
    expect: found
    findings: [{ subject: db-0, message: refusing the eviction of db-0, advice: -o wide -A }]

  - name: the Machine API is refused
    resources:
      - { kind: Node, name: worker-z, spec: { unschedulable: true } }
      - { kind: Pod, namespace: shop, name: db-0, labels: { app: db }, spec: { nodeName: worker-z } }
      - *budget
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: [*refused] }
    expect: found
    findings: [{ subjects: [db, db-0, worker-z], message: refusing the eviction of db-0 }]

  - name: the node's reason holds the refusal
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to drain node (5 tries): error when evicting pod "db-0": global timeout reached: 1m30s'
    expect: found
    findings: [{ subject: worker-a, message: global timeout reached }]

  - name: no log, but a failed drain and a pod on that node under a closed budget
    resources:
      - *failed
      - *budget
      - { kind: Pod, namespace: shop, name: db-0, labels: { app: db }, spec: { nodeName: worker-a }, status: { phase: Running } }
    expect: found
    findings: [{ subjects: [db, worker-a], message: a pod that runs there }]

  - name: nothing ties the closed budget to the node
    empty: all
    resources: [*failed, *budget]
    expect: clear

  - name: a short log, but the alert says that the drain has failed
    resources: [*draining]
    alerts: [{ name: MCCDrainError, labels: { exported_node: worker-a } }]
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [{ <<: *refused, at: now-3m, repeat: 3 }] }
    expect: found
    findings: [{ subject: db-0, message: keeps refusing the eviction of db-0 }]
    causes: [node-drain-failed]

  - name: the closed budget's pods are on another node
    empty: all
    resources:
      - *failed
      - *budget
      - { kind: Pod, namespace: shop, name: db-0, labels: { app: db }, spec: { nodeName: worker-z } }
    expect: clear

  - name: the budget closed only minutes ago, or covers no pods
    empty: all
    resources:
      - *failed
      - { <<: *budget, conditions: [{ type: DisruptionAllowed, status: False, since: now-3m }] }
      - { <<: *budget, name: idle, status: { disruptionsAllowed: 0, expectedPods: 0 } }
    expect: clear

  - name: a few minutes of retries while a replacement starts
    empty: all
    resources: [*draining, *budget]
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [{ <<: *refused, at: now-5m, repeat: 60, every: 5s }] }
    expect: clear
    tooNew: [{ subjects: [db, db-0, worker-a], message: keeps refusing the eviction of db-0 }]

  - name: the same name was also refused in the previous node's drain
    empty: all
    resources: [*draining]
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { <<: *refused, repeat: 3 }
        - "node worker-b: Evicted pod shop/db-0"
        - { <<: *refused, at: now-3m, repeat: 3 }
    expect: clear

  - name: a guard pod waits for a control plane node to return
    empty: all
    resources: [*draining]
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { at: now-20m, repeat: 20, every: 1m, text: 'error when evicting pods/"etcd-guard-m0" -n "openshift-etcd": disruption budget' }
    expect: clear

  - name: the drain ended and no node is cordoned
    empty: all
    resources: [{ kind: Node, name: worker-a }, *budget]
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [{ <<: *refused, repeat: 30 }] }
    expect: clear

  - name: logs were not collected
    expect: unknown

  - name: an API server is a replica short while the control plane node stays cordoned
    resources:
      - { <<: *draining, labels: { node-role.kubernetes.io/master: "" } }
      - kind: ClusterOperator
        name: openshift-apiserver
        conditions: [{ type: Degraded, status: True, since: now-40m, message: 1 of 3 requested instances are unavailable }]
    logs: { openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: [*refused] }
    expect: found
    findings: [{ subject: db-0, message: keeps refusing the eviction of db-0 }]
    causes: [clusteroperator-unhealthy]

  - name: two budgets cover the pod
    resources: [*draining]
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { <<: *refused, text: 'error when evicting pods/"db-0" -n "shop": This pod has more than one PodDisruptionBudget' }
    expect: found
    findings: [{ subjects: [db-0, worker-a], message: [refusing the eviction of db-0, more than one PodDisruptionBudget] }]

  - name: only a deleted Machine's condition holds the refusal
    resources:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-1
        deleted: now-40m
        status: { phase: Deleting, nodeRef: { name: worker-a } }
        conditions: [{ type: Drained, status: False, reason: DrainError, message: 'could not drain machine: error when evicting pods/"db-0" -n "shop": global timeout reached: 20s' }]
    expect: found
    findings: [{ subject: worker-a, message: could not drain machine }]
    causes: [machine-deletion-stuck]

  - name: an old daemon drains the node that it runs on
    resources: [{ kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-x1, spec: { nodeName: worker-q } }]
    logs:
      openshift-machine-config-operator/machine-config-daemon-x1/machine-config-daemon:
        - <<: *refused
          text: 'error when evicting pod "db-0" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
    expect: found
    findings: [{ subject: db-0, message: worker-q cannot be drained }]

  - name: a webhook refuses the eviction
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to drain node: error when evicting pod "vm-1": admission webhook "vm.example.com" denied the request'
    empty: all
    expect: clear

  - name: the Machine API was refused the same name in an earlier drain
    empty: all
    resources: [*draining]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - { <<: *refused, repeat: 3 }
        - "Evicted pod from Nodepoddb-0/shop"
        - { <<: *refused, at: now-3m, repeat: 3 }
    expect: clear
