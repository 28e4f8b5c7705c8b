shared:
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    status: { addresses: [{ type: InternalIP, address: 10.0.0.5 }] }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &removed { at: now-2m, text: '{"error":"the member has been permanently removed from the cluster"}' }
  - &called
    at: now-10m
    repeat: 9
    every: 1m
    text: '{"msg":"request cluster ID mismatch","local-member-cluster-id":"aa11","remote-peer-server-name":"ffeeddcc"}'
  - &ready
    kind: Pod
    name: etcd-master-1
    namespace: openshift-etcd
    status: { containerStatuses: [{ name: etcd, ready: true, state: { running: { startedAt: now-9d } } }] }

cases:
  - name: a member without a Node
    resources: [*master, { <<: *master, name: master-2 }, { <<: *master, name: master-3 }]
    etcd: [{ name: master-1 }, { name: master-2 }, { name: master-3 }, { name: master-old, healthy: false }]
    expect: found
    findings: [{ subject: master-old, message: still counts master-old, advice: [permanently gone, member remove] }]
    causes: [etcd-member-unhealthy]

  - name: a member is turned away
    resources:
      - kind: Pod
        name: etcd-master-1
        namespace: openshift-etcd
        status: { containerStatuses: [{ name: etcd, ready: false }] }
    logs:
      { "openshift-etcd/etcd-master-1/etcd:previous": [{ at: now-2m, text: member 1a2b has already been bootstrapped }] }
    expect: found
    findings: [{ subject: etcd-master-1, message: already been bootstrapped, advice: replacement of master-1 }]

  - name: a replacement is under way
    resources: [*master, { <<: *master, name: master-3, created: now-20m }]
    etcd: [{ name: master-1 }, { name: master-old }, { name: master-3, learner: true }]
    logs: { "openshift-etcd/etcd-master-old/etcd:previous": [*removed] }
    empty: all
    expect: clear

  - name: the bootstrap member during an install
    phase: installing
    resources: [*master, { <<: *master, name: master-2 }]
    etcd: [{ name: master-1 }, { name: etcd-bootstrap }]
    empty: all
    expect: clear

  - name: a reinstalled node whose old member was not removed
    logs:
      openshift-etcd/etcd-master-2/etcd:
        - 'member "https://10.0.0.7:2380" dataDir has been destroyed and must be removed from the cluster'
    expect: found
    findings: [{ subject: etcd-master-2, message: disagree on who is a member }]

  - name: the log tail that the operator quotes
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-1h
            message: 'StaticPodsDegraded: pod/etcd-master-2 container "etcd" is terminated: Error: member 5e has already been bootstrapped'
    expect: found
    findings: [{ subject: etcd-master-2, message: disagree on who is a member }]

  - name: a stranger calls a healthy member
    resources: [*ready]
    logs: { openshift-etcd/etcd-master-1/etcd: [*called] }
    expect: found
    findings: [{ subject: etcd, severity: warning, message: the peer ffeeddcc belongs to another, advice: Leave the members }]

  - name: two members agree on the cluster ID, and the third has another
    resources: [*ready, { <<: *ready, name: etcd-master-2 }]
    logs:
      openshift-etcd/etcd-master-0/etcd: [*called]
      openshift-etcd/etcd-master-1/etcd: [*called]
      openshift-etcd/etcd-master-2/etcd:
        - { <<: *called, text: '{"msg":"request cluster ID mismatch","local-member-cluster-id":"bb22"}' }
    expect: found
    findings: [{ subject: etcd-master-2, severity: critical, message: cluster ID mismatch, advice: all other members }]

  - name: a master's Node is gone, and its member is down
    topology: HighlyAvailable
    resources: [*master, { <<: *master, name: master-2 }]
    etcd: [{ name: master-1 }, { name: master-2 }, { name: master-0, healthy: false }]
    expect: found
    findings: [{ subject: master-0, message: still counts master-0 as a member, advice: Remove nothing on this evidence }]
    causedBy: [too-few-masters]

  - name: the Node list lacks a healthy member
    resources: [*master, { <<: *master, name: master-2 }]
    etcd: [{ name: master-1 }, { name: master-2 }, { name: master-0 }]
    expect: found
    findings: [{ subject: master-0, message: The member is healthy, advice: do not remove the member }]

  - name: the Node list is another cluster's
    resources: [*master, { <<: *master, name: master-2 }, { <<: *master, name: master-3 }]
    etcd: [{ name: cp-a }, { name: cp-b }, { name: cp-c, healthy: false }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: a cluster that is itself new replaces no master
    resources:
      - &young { kind: Node, name: master-0, created: now-20m, labels: { node-role.kubernetes.io/master: "" } }
      - { <<: *young, name: master-1 }
      - { <<: *young, name: master-2 }
    files:
      etcd_info/member_list.json:
        members: [{ ID: 1, name: master-0, peerURLs: ["https://10.0.0.10:2380"] }, { ID: 2, peerURLs: ["https://10.0.0.13:2380"] }]
    expect: found
    findings: [{ subject: etcd, message: was added and never started }]

  - name: a member was added and never started
    resources: [{ kind: Node, name: master-0, status: { addresses: [{ address: 10.0.0.10 }] } }]
    files:
      etcd_info/member_list.json:
        members: [{ ID: 1, name: master-0, peerURLs: ["https://10.0.0.10:2380"] }, { ID: 2, peerURLs: ["https://10.0.0.13:2380"] }]
    expect: found
    findings: [{ subject: etcd, message: at 10.0.0.13 was added and never started, advice: all other members are healthy }]

  - name: with fencing, no pod has etcd's log
    topology: DualReplica
    resources:
      - &bare { kind: Pod, name: etcd-master-0, namespace: openshift-etcd, spec: { containers: [{ name: etcdctl }] } }
    empty: [Pod, ClusterOperator, Node, etcd]
    expect: unknown

  - name: without fencing, the same gather is clear
    topology: HighlyAvailable
    resources: [*bare]
    empty: [Pod, ClusterOperator, Node, etcd]
    expect: clear

  - name: with fencing, a third member has no Node
    topology: DualReplica
    resources: [*master, { <<: *master, name: master-2 }]
    etcd: [{ name: master-1 }, { name: master-2 }, { name: master-old, healthy: false }]
    expect: found
    findings: [{ subject: master-old, message: still counts master-old, advice: do not remove it with etcdctl }]

  - name: with fencing, a member never started
    topology: DualReplica
    resources: [{ kind: Node, name: master-0, status: { addresses: [{ address: 10.0.0.10 }] } }]
    files:
      etcd_info/member_list.json:
        members: [{ ID: 2, peerURLs: ["https://10.0.0.13:2380"] }]
    expect: found
    findings: [{ subject: etcd, message: was added and never started, advice: do not remove it with etcdctl }]
