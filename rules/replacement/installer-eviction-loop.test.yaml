shared:
  - &machine
    kind: Machine
    namespace: openshift-machine-api
    name: demo-master-0
    labels: { machine.openshift.io/cluster-api-machine-role: master }
    deleted: now-50m
    status: { phase: Deleting, nodeRef: { name: node-a } }
    conditions: [{ type: Drainable, status: True, since: now-40m }]
  - &node
    kind: Node
    name: node-a
    spec: { unschedulable: true }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &rollout
    kind: KubeAPIServer
    name: cluster
    status: { nodeStatuses: [{ nodeName: node-a, currentRevision: 10, targetRevision: 11 }] }
  - &evicting evicting pod openshift-kube-apiserver/installer-11-node-a
  - &requeue "demo-master-0: failed to drain node for machine: requeue in: 20s"
  - &loop { at: now-20m, repeat: 30, every: 40s, text: *evicting }
  - &back-off
    - { at: now-42m, text: *evicting }
    - { at: now-41m35s, text: *evicting }
    - { at: now-41m5s, text: *evicting }
    - { at: now-40m25s, text: *evicting }
    - { at: now-39m25s, text: *evicting }
    - { at: now-37m45s, text: *evicting }
    - { at: now-34m45s, text: *evicting }
    - { at: now-29m5s, text: *evicting }
    - { at: now-18m5s, text: *evicting }
    - { at: now-1m, text: *evicting }
  - &created
    object: Deployment/openshift-kube-apiserver-operator/kube-apiserver-operator
    type: Normal
    reason: PodCreated
    message: Created Pod/installer-11-node-a -n openshift-kube-apiserver because it was missing
    first: now-20m
    count: 29
  - &started { object: Pod/openshift-etcd/installer-7-node-a, type: Normal, reason: Started }
  - &requeued
    object: Machine/openshift-machine-api/demo-master-0
    type: Normal
    reason: DrainRequeued
    message: "Node drain requeued: requeue in: 20s"
    count: 4

cases:
  - name: the log alone, by its pace
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: [*loop] }
    expect: found
    findings:
      - subject: node-a
        severity: critical
        status: active
        message: evicted the installer of kube-apiserver revision 11 again and again (30 times)
        advice: scale deployment machine-api-operator machine-api-controllers --replicas=0
        evidence: ["openshift-machine-api/machine-api-controllers-1/machine-controller:1"]

  - name: a few retried installers of another operator, with the unfixed text
    resources: [*machine, *node]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - { at: now-3m, repeat: 4, every: 40s, text: "evicting pod openshift-etcd/installer-7-retry-${n}-node-a" }
        - { at: now-2m40s, repeat: 4, every: 40s, text: *requeue }
    expect: found
    findings:
      [{ subjects: [demo-master-0, node-a], status: active, message: etcd revision 7 again and again (4 times) }]

  - name: proof on a fixed version
    version: "4.14.3"
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: [*loop] }
    expect: found
    findings: [{ subject: node-a, status: active, message: "4.14.3 has the fix for this bug, so report it as a regression" }]

  - name: the drain got through in the end
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - { <<: *loop, repeat: 25 }
        - *requeue
        - drain successful for machine "demo-master-0"
    expect: found
    findings: [{ subject: node-a, status: past, message: ["(25 times)", The loop has ended] }]

  - name: the drain of another Machine ends nothing
    resources: [*machine, *node, *rollout]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        [*loop, drain successful for machine "demo-worker-a"]
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], status: active, message: ["(30 times)", never lives long enough] }]

  - name: the log stops, but the Machine still waits for that revision
    resources:
      [*machine, *node, { <<: *rollout, status: { nodeStatuses: [{ nodeName: node-a, currentRevision: 10 }] } }]
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: [{ <<: *loop, at: now-40m }] }
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], status: active, message: ["(30 times)", never lives long enough] }]

  - name: the installer got through, and the drain goes on
    resources:
      [*machine, *node, { <<: *rollout, status: { nodeStatuses: [{ nodeName: node-a, currentRevision: 11 }] } }]
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: [{ <<: *loop, at: now-40m }] }
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], status: past, message: ["(30 times)", The loop has ended] }]

  - name: the drain evicted only an older installer
    version: "4.11.9"
    resources: [*machine, *node, *rollout]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        [evicting pod openshift-kube-apiserver/installer-10-node-a]
    empty: all
    expect: clear

  - name: the operator's events alone
    events: [*created]
    expect: found
    findings: [{ subject: node-a, status: active, message: created at least 29 times }]

  - name: events, and the node has since been removed
    events:
      - { <<: *created, first: now-25m, at: now-6m }
      - { <<: *created, reason: MasterNodeRemoved, message: Observed removal of master node node-a, count: 1 }
    expect: found
    findings: [{ subject: node-a, status: past, message: [at least 29 times, The loop has ended] }]

  - name: the kubelet's events, with the unfixed requeue
    resources: [*machine]
    events:
      - { <<: *started, at: now-3m, uid: a }
      - { <<: *started, at: now-2m20s, uid: b }
      - { <<: *started, at: now-1m40s, uid: c }
      - *requeued
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], message: "etcd revision 7, which was created at least 3 times" }]

  - name: the operator's log, after the workaround
    logs:
      openshift-kube-apiserver-operator/kube-apiserver-operator-1/kube-apiserver-operator:
        - at: now-5h
          repeat: 20
          every: 40s
          text: "reason: 'PodCreated' Created Pod/installer-11-node-a -n openshift-kube-apiserver because it was missing"
    expect: found
    findings: [{ subject: node-a, status: past, message: [at least 20 times, The loop has ended] }]

  - name: the objects alone, with a young installer
    version: "4.11.9"
    resources:
      - *machine
      - *node
      - *rollout
      - {
          kind: Pod,
          namespace: openshift-kube-apiserver,
          name: installer-11-node-a,
          created: now-9s,
          status: { phase: Running },
        }
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], severity: critical, status: active, message: inferred from the objects }]

  - name: the same objects, minutes into the drain
    version: 4.12.0-0.nightly-2022-08-01-151317
    resources: [{ <<: *machine, conditions: [{ type: Drainable, status: True, since: now-2m }] }, *node, *rollout]
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], status: exposed, message: can keep evicting that installer }]

  - name: the same objects on a fixed nightly
    version: 4.12.0-0.nightly-2022-09-20-095559
    resources: [*machine, *node, *rollout]
    empty: all
    expect: clear

  - name: a drain with back-off, whatever the version says
    version: 4.12.0-0.nightly-2022-08-12-053438
    resources: [*machine, *node, *rollout]
    events: [{ <<: *created, first: now-42m, count: 10 }]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - *back-off
        - 'demo-master-0: failed to drain node for machine: error when evicting pods/"guard": global timeout reached: 20s'
    empty: all
    expect: clear

  - name: fixed code that could not cordon, or had to wait its turn
    version: "4.13.4"
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - *back-off
        - { at: now-10m, repeat: 3, every: 20s, text: cordon failed for node "node-a" }
        - { at: now-10m, repeat: 3, every: 20s, text: *requeue }
        - {
            at: now-8m,
            repeat: 9,
            text: "demo-master-0: failed to drain node for machine: drain not permitted: requeue in: 20s",
          }
    empty: all
    expect: clear

  - name: a normal drain evicts many finished installers once each
    version: "4.11.9"
    resources: [*machine, *node]
    events: [*requeued]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - { at: now-9m, repeat: 12, every: 40s, text: "evicting pod openshift-kube-apiserver/installer-${n}-node-a" }
        - { at: now-9m, repeat: 12, every: 40s, text: *requeue }
    empty: all
    expect: clear

  - name: an installer was retried before a drain that waits for a budget
    resources: [*machine]
    events:
      - [
          { <<: *started, at: now-90m, uid: a },
          { <<: *started, at: now-89m, uid: b },
          { <<: *started, at: now-88m, uid: c },
        ]
      - *requeued
    empty: all
    expect: clear

  - name: an installer is retried, minutes apart, during such a drain
    resources: [*machine]
    events:
      - [
          { <<: *started, at: now-15m, uid: a },
          { <<: *started, at: now-10m, uid: b },
          { <<: *started, at: now-5m, uid: c },
        ]
      - *requeued
    empty: all
    expect: clear

  - name: the rollout began only minutes ago
    version: "4.11.9"
    resources:
      - [*machine, *node, *rollout]
      - {
          kind: ClusterOperator,
          name: kube-apiserver,
          conditions: [{ type: Progressing, status: True, since: now-3m }],
        }
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], status: exposed, message: can keep evicting that installer }]

  - name: the etcd hook still holds the drain back
    version: "4.11.9"
    resources:
      - <<: *machine
        spec: { lifecycleHooks: { preDrain: [{ name: EtcdQuorumOperator }] } }
        conditions: [{ type: Drainable, status: False, reason: HookPresent }]
      - [*node, *rollout]
    empty: all
    expect: clear

  - name: the Machine stays, so another drain is at work
    version: "4.11.9"
    resources: [{ <<: *machine, deleted: null, status: { phase: Running, nodeRef: { name: node-a } } }, *node, *rollout]
    events: [*created]
    empty: all
    expect: clear

  - name: only the drain's timeouts name the installer
    resources: [*machine, *node]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - &timeouts
          <<: *loop
          text: 'drain failed for machine "demo-master-0": error when waiting for pod "installer-11-node-a" terminating: global timeout reached: 20s'
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], severity: critical, message: the installer of revision 11 }]

  - name: such timeouts, minutes apart
    version: 4.12.3
    resources: [*machine, *node]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: [{ <<: *timeouts, at: now-40m, repeat: 10, every: 4m }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the same installer was also tried hours before the drain
    resources: [*machine, *node]
    events:
      - &created
        object: Deployment/openshift-kube-apiserver-operator/kube-apiserver-operator
        type: Normal
        reason: PodCreated
        at: now-170m
        message: Created Pod/installer-11-node-a -n openshift-kube-apiserver because it was missing
      - { <<: *created, first: now-13m, at: now-1m, count: 19, message: Created Pod/installer-11-retry-1-node-a -n openshift-kube-apiserver }
    expect: found
    findings: [{ subjects: [demo-master-0, node-a], message: [at least 19 times, never lives long enough] }]
