shared:
  - &short { type: DeploymentReplicasMinAvailable, status: False, since: now-40m, message: 0/2 of replicas are available }
  - &shard { kind: IngressController, namespace: openshift-ingress-operator, name: internal }

cases:
  - name: the routers of a shard were on a dead node
    resources:
      - { <<: *shard, conditions: [*short] }
      - { kind: Node, name: infra-a, conditions: [{ type: Ready, status: Unknown, since: now-45m }] }
      - { kind: Pod, namespace: openshift-ingress, name: router-internal-6b7f9c-aaaaa, spec: { nodeName: infra-a } }
    expect: found
    findings: [{ subject: internal, message: 0/2 of replicas }]
    causedBy: [node-not-ready]

  - name: it was just created
    resources: [{ <<: *shard, conditions: [{ <<: *short, since: now-2m }] }]
    expect: clear
    tooNew: [{ subject: internal }]

  - name: nothing was collected
    expect: unknown
