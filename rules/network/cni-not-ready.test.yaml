shared:
  - &no-cni
    type: Ready
    status: False
    since: now-40m
    reason: KubeletNotReady
    message: >-
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin
      returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/.
  - &worker { kind: Node, name: worker-a, conditions: [*no-cni] }
  - &well { kind: Node, name: worker-b, conditions: [{ type: Ready, status: True }] }

cases:
  - name: the OVN pod of a worker crashes on the MTU
    resources:
      - *worker
      - *well
      - { <<: *well, name: worker-c }
      - kind: Pod
        namespace: openshift-ovn-kubernetes
        name: ovnkube-node-x7k2p
        spec: { nodeName: worker-a }
        conditions: [{ type: Ready, status: False }]
        status: { phase: Running, containerStatuses: [{ name: ovnkube-controller, ready: false }] }
      - kind: ClusterOperator
        name: network
        conditions: [{ type: Degraded, status: True, since: now-28m, reason: RolloutHung, message: rollout is not making progress }]
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovnkube-controller:previous:
        - interface MTU (1400) is too small for specified overlay MTU (1458)
    expect: found
    findings:
      - { subject: worker-a, severity: warning, message: "Not ready there: ovnkube-node-x7k2p. Container ovnkube-controller said: interface MTU", advice: br-ex, evidence: [too small for] }
    causes: [node-not-ready, network-rollout-hung]

  - name: a master, in an older wording
    resources:
      - <<: *worker
        name: master-1
        labels: { node-role.kubernetes.io/master: "" }
        conditions: [{ <<: *no-cni, message: "runtime network not ready: cni config uninitialized" }]
    expect: found
    findings: [{ subject: master-1, message: has not started on master-1, severity: critical }]
    causes: [control-plane-node-down]

  - name: known only from an operator
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-50m
            message: >-
              NodeControllerDegraded: The master nodes not ready: node "master-2" not ready since 2025-06-15 11:08:00
              +0000 UTC because KubeletNotReady (NetworkPluginNotReady)
    expect: found
    findings: [{ subject: master-2, message: "KubeletNotReady (NetworkPluginNotReady)", advice: spec.nodeName=master-2 }]
    causes: [control-plane-node-down]

  - name: known only from the alert
    alerts: [{ name: NodeWithoutOVNKubeNodePodRunning, labels: { node: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: NodeWithoutOVNKubeNodePodRunning }]

  - name: known only from lasting events
    events: [{ object: Pod/openshift-dns/dns-default-a, reason: NetworkNotReady, message: network is not ready, host: worker-a, first: now-1h, at: now-1m }]
    expect: found
    findings: [{ subject: worker-a, message: network is not ready }]

  - name: the events that follow a boot
    resources: [*well]
    events: [{ object: Pod/openshift-dns/dns-default-a, reason: NetworkNotReady, message: No CNI configuration file, host: worker-b, first: now-1h, at: now-1m }]
    expect: clear

  - name: it booted a moment ago
    resources: [{ <<: *worker, conditions: [{ <<: *no-cni, since: now-90s }] }]
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: it is joining
    resources: [{ <<: *worker, created: now-8m, conditions: [{ <<: *no-cni, since: now-8m }] }]
    expect: clear

  - name: not ready for another reason
    resources: [{ <<: *worker, conditions: [{ <<: *no-cni, message: PLEG is not healthy }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: plain Kubernetes without a plugin
    resources: [*worker]
    expect: found
    findings: [{ subject: worker-a, message: has not started, advice: "If the cluster has no network plugin yet, install one" }]

  - name: another plugin cannot start
    resources:
      - *worker
      - { kind: Pod, namespace: kube-system, name: calico-node-x7k2p, spec: { nodeName: worker-a }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: worker-a, message: calico-node-x7k2p, advice: pod calico-node-x7k2p -n kube-system }]

  - name: the events began five minutes ago
    events:
      - { object: Pod/openshift-dns/dns-default-a, reason: NetworkNotReady, message: network is not ready, host: worker-a, first: now-5m, at: now-1m }
    expect: unknown
    tooNew: [{ subject: worker-a, message: network is not ready }]

  - name: known only from the alert of OpenShift SDN
    alerts: [{ name: NodeWithoutSDNPod, labels: { node: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: NodeWithoutSDNPod }]
