shared:
  - &degraded { type: Degraded, status: True, since: now-45m, reason: SyncFailed, message: "SyncDegraded: the widget is stuck" }
  - &down { type: Available, status: False, since: now-12m, message: no replica is serving }
  - &operator { kind: ClusterOperator, name: dns, conditions: [*degraded] }

cases:
  - name: degraded, with a failing pod in a related namespace
    resources:
      - { <<: *operator, status: { relatedObjects: [{ resource: namespaces, name: openshift-resolver }] } }
      - { kind: Pod, namespace: openshift-resolver, name: resolver-1, status: { phase: Running } }
      - { kind: Pod, namespace: shop, name: cart-1, status: { phase: Running } }
    expect: found
    findings:
      - subject: dns
        severity: warning
        message: "Operator dns has been degraded for 45m. Not ready: resolver-1. SyncDegraded: the widget is stuck"
        advice: describe <input> clusteroperator dns
        evidence: ["status.conditions[0].message"]

  - name: unavailable and degraded, in an update
    phase: updating
    resources: [{ <<: *operator, conditions: [*degraded, *down] }]
    expect: found
    findings: [{ subject: dns, severity: critical, message: "unavailable for 12m. no replica is serving SyncDegraded" }]

  - name: the cluster works without Insights
    resources: [{ <<: *operator, name: insights, conditions: [*down] }]
    expect: found
    findings: [{ subject: insights, severity: warning, message: unavailable for 12m }]

  - name: a condition with neither time nor message
    resources: [{ <<: *operator, conditions: [{ type: Degraded, status: True, reason: SyncFailed }] }]
    expect: found
    findings: [{ subject: dns, severity: warning, message: Operator dns is degraded. SyncFailed }]

  - name: a fresh spell on a steady cluster is too new to judge
    resources: [{ <<: *operator, conditions: [{ <<: *down, since: now-1m }] }]
    expect: clear
    tooNew: [{ subject: dns, severity: critical, message: unavailable for 1m }]

  - name: it never reported
    resources: [{ kind: ClusterOperator, name: dns }]
    expect: found
    findings: [{ subject: dns, message: has reported no status }]

  - name: short spells in an update
    phase: updating
    resources: [{ <<: *operator, conditions: [{ <<: *degraded, since: now-18m }, { <<: *down, since: now-6m }] }]
    expect: clear

  - name: a short spell while a pool reboots its nodes
    resources:
      - { <<: *operator, conditions: [{ <<: *degraded, since: now-8m }] }
      - { kind: MachineConfigPool, name: master, conditions: [{ type: Updating, status: True }] }
    expect: clear

  - name: a young install
    phase: installing
    resources: [{ <<: *operator, conditions: [*down] }]
    expect: clear

  - name: its capability is off
    resources:
      - { <<: *operator, name: image-registry }
      - kind: ClusterVersion
        name: version
        status:
          history: [{ state: Completed, version: 4.16.3, startedTime: now-30d, completionTime: now-29d }]
          capabilities: { knownCapabilities: [Console, ImageRegistry], enabledCapabilities: [Console] }
    expect: clear

  - name: alarming words in a healthy condition
    resources: [{ <<: *operator, conditions: [{ <<: *degraded, status: False }] }]
    expect: clear

  - name: operators were not collected
    expect: unknown

  - name: the newest change in loose files of an update is fresh
    version: 4.16.2
    phase: updating
    resources: [{ kind: ClusterOperator, name: network, conditions: [{ type: Degraded, status: True, since: now }] }]
    expect: clear

  - name: a fourth master waits for its static pods
    resources:
      - &master { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" } }
      - [{ <<: *master, name: master-1 }, { <<: *master, name: master-2 }]
      - { <<: *master, name: master-3, created: now-11m }
      - kind: ClusterOperator
        name: kube-apiserver
        conditions: [{ type: Degraded, status: True, since: now-9m, message: Missing operand on node master-3 }]
    expect: clear
    tooNew: [{ subject: kube-apiserver, message: Missing operand on node master-3 }]
