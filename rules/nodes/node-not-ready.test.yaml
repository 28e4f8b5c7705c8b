shared:
  - &unreachable
    kind: Node
    name: worker-a
    conditions:
      - { type: Ready, status: Unknown, since: now-40m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }
  - &updating
    annotations: { machineconfiguration.openshift.io/state: Working }
    spec: { unschedulable: true }

cases:
  - name: the kubelet stopped reporting
    resources: [*unreachable]
    expect: found
    findings:
      - subject: worker-a
        severity: warning
        message: worker-a has been unreachable for 40m. Kubelet stopped posting node status.
        advice: oc adm node-logs worker-a
        evidence: ["status.conditions[0].message"]

  - name: the kubelet says why it is not ready
    resources:
      - kind: Node
        name: worker-b
        conditions: [{ type: Ready, status: False, since: now-8m, reason: KubeletNotReady, message: PLEG is not healthy }]
    expect: found
    findings: [{ subject: worker-b, message: worker-b has been not ready for 8m. PLEG is not healthy }]

  - name: most of the cluster is gone
    resources: [*unreachable, { <<: *unreachable, name: worker-b }, { <<: *unreachable, name: worker-c }]
    expect: found
    findings: [{ subjects: [worker-a, worker-b, worker-c], severity: critical, message: "3 of 3 nodes have been unreachable" }]

  - name: it never came back from an update's reboot
    resources: [{ <<: [*unreachable, *updating] }]
    expect: found
    findings: [{ subject: worker-a, message: did not come back from a reboot }]

  - name: the condition has no time
    resources: [{ kind: Node, name: worker-a, status: { conditions: [{ type: Ready, status: Unknown }] } }]
    expect: found
    findings: [{ subject: worker-a, message: unreachable for some time }]

  - name: it flaps
    resources: [&ready { <<: *unreachable, conditions: [{ type: Ready, status: True, since: now-2m }] }]
    events: [&lost { object: Node/worker-a, type: Normal, reason: NodeNotReady, message: not ready, count: 6, first: now-40m, at: now-4m }]
    expect: found
    findings: [{ subject: worker-a, message: 6 times in 40m }]

  - name: only alerts were collected
    alerts:
      - { name: KubeNodeUnreachable, labels: { node: worker-a } }
      - { name: KubeNodeReadinessFlapping, labels: { node: worker-b } }
    expect: found
    findings: [{ subject: worker-a, message: not been ready for 15 minutes }, { subject: worker-b, message: KubeNodeReadinessFlapping }]

  - name: a few reboots over many days
    resources: [*ready]
    events: [{ <<: *lost, first: now-20d }]
    expect: clear

  - name: it is rebooting for an update
    resources:
      - <<: [*unreachable, *updating]
        conditions: [{ type: Ready, status: Unknown, since: now-7m }]
    expect: clear

  - name: it has only just joined
    resources: [{ <<: *unreachable, created: now-9m, conditions: [{ type: Ready, status: False, since: now-9m }] }]
    expect: clear

  - name: its Machine is being deleted
    resources:
      - *unreachable
      - { kind: Machine, namespace: openshift-machine-api, name: m-a, deleted: now-10m, status: { nodeRef: { name: worker-a } } }
    expect: clear

  - name: a master is left to its own rule
    resources: [{ <<: *unreachable, labels: { node-role.kubernetes.io/master: "" } }]
    expect: clear

  - name: it held the registry's only replica
    resources:
      - *unreachable
      - kind: Pod
        namespace: openshift-image-registry
        name: image-registry-5d8f-x2k9p
        metadata: { ownerReferences: [{ kind: ReplicaSet, name: image-registry-5d8f }] }
        spec: { nodeName: worker-a }
      - &registry
        kind: ClusterOperator
        name: image-registry
        conditions: [{ type: Available, status: False, since: now-35m, message: The deployment does not have available replicas }]
    expect: found
    findings: [{ subject: worker-a, message: Kubelet stopped posting node status }]
    causes: [clusteroperator-unhealthy]

  - name: the registry ran elsewhere
    resources: [*unreachable, *registry]
    expect: found
    findings: [{ subject: worker-a, message: Kubelet stopped posting node status }]
    unrelated: [clusteroperator-unhealthy]

  - name: its change is the newest thing in a loose file
    resources: [&newest { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now }] }]
    expect: found
    findings: [{ subject: worker-a, message: unreachable for some time }]

  - name: it changed just as a whole gather ended
    resources: [*newest]
    empty: all
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: DNS says only that it is degraded
    resources:
      - *unreachable
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Degraded, status: True, since: now-35m, message: DNS default is degraded }] }
    expect: found
    findings: [{ subject: worker-a, message: Kubelet stopped posting node status }]
    causes: [clusteroperator-unhealthy]

  - name: its pool is a node short
    resources:
      - *unreachable
      - kind: ClusterOperator
        name: machine-config
        conditions: [{ type: Degraded, status: True, since: now-35m, message: "error pool worker is not ready, retrying" }]
    expect: found
    findings: [{ subject: worker-a, message: Kubelet stopped posting node status }]
    causes: [clusteroperator-unhealthy]

  - name: it is the newest of many changes in loose files
    resources:
      - *newest
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Progressing, status: True, since: now-2m }] }
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: it is the newest change, and other nodes reported just before
    resources:
      - *newest
      - { kind: Node, name: worker-b, conditions: [{ type: Ready, status: True, lastHeartbeatTime: now-1m }] }
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: Nodes were not collected
    expect: unknown

  - name: it went down two minutes ago
    resources:
      - { <<: *unreachable, conditions: [{ type: Ready, status: Unknown, since: now-2m }] }
    expect: clear
    tooNew: [{ subject: worker-a, severity: warning, message: unreachable for 2m }]

  - name: kubelets that complain of different things
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: False, since: now-30m, message: "PLEG is not healthy: pleg was last seen active 31m ago" }] }
      - { kind: Node, name: worker-b, conditions: [{ type: Ready, status: False, since: now-30m, message: "PLEG is not healthy: pleg was last seen active 33m ago" }] }
      - { kind: Node, name: worker-c, conditions: [{ type: Ready, status: False, since: now-30m, message: "container runtime is down" }] }
    expect: found
    findings: [{ subjects: [worker-a, worker-b], message: PLEG }, { subjects: [worker-c], message: runtime is down }]

  - name: silent nodes of which different things are known
    resources:
      - *unreachable
      - { <<: *unreachable, name: worker-b }
      - { <<: *unreachable, name: worker-c }
      - { kind: Machine, namespace: openshift-machine-api, name: m-b, status: { nodeRef: { name: worker-b }, providerStatus: { instanceState: stopped } } }
    events: [{ object: Node/worker-c, reason: SystemOOM, message: System OOM encountered, at: now-45m }]
    expect: found
    findings:
      - { subjects: [worker-a], message: stopped posting }
      - { subjects: [worker-b], message: instance is not running }
      - { subjects: [worker-c], message: short of memory }

  - name: an arbiter belongs to the control plane's rule
    resources: [{ <<: *unreachable, name: arbiter-0, labels: { node-role.kubernetes.io/arbiter: "" } }]
    empty: all
    expect: clear
