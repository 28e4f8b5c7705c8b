shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports." }
  - &node { kind: Node, name: worker-a }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Pending }, conditions: [*refused], spec: { containers: [{ ports: [{ hostPort: 9100 }] }] } }
  - &holder { kind: Pod, namespace: metrics, name: exporter, spec: { nodeName: worker-a, containers: [{ ports: [{ hostPort: 9100 }] }] } }
  - &owned { ownerReferences: [{ kind: ReplicaSet, name: web-5d8f }] }

cases:
  - name: another workload holds the port
    resources: [*node, *holder, *pod]
    expect: found
    findings: [{ subject: web, message: "host port 9100/TCP, which on worker-a is held by metrics/exporter" }]

  - name: more replicas than nodes
    resources: [*node, { <<: *holder, namespace: shop, metadata: *owned }, { <<: *pod, metadata: *owned }]
    expect: found
    findings: [{ subject: web, message: its own other pods, advice: maxSurge }]

  - name: the same number, another protocol
    resources: [*node, { <<: *holder, spec: { nodeName: worker-a, containers: [{ ports: [{ hostPort: 9100, protocol: UDP }] }] } }, *pod]
    expect: clear

  - name: the same port on two addresses of the host
    resources:
      - *node
      - { <<: *holder, spec: { nodeName: worker-a, containers: [{ ports: [{ hostPort: 9100, hostIP: 127.0.0.1 }] }] } }
      - { <<: *pod, spec: { containers: [{ ports: [{ hostPort: 9100, hostIP: 10.0.0.5 }] }] } }
    expect: clear

  - name: the holder listens on every address
    resources:
      - *node
      - { <<: *holder, spec: { nodeName: worker-a, containers: [{ ports: [{ hostPort: 9100, hostIP: 0.0.0.0 }] }] } }
      - { <<: *pod, spec: { containers: [{ ports: [{ hostPort: 9100, hostIP: 10.0.0.5 }] }] } }
    expect: found
    findings: [{ subject: web, message: held by metrics/exporter }]

  - name: pods were not collected
    expect: unknown
