shared:
  - &unsafe
    kind: ClusterOperator
    name: network
    conditions:
      - { type: Degraded, status: True, since: now-20m, reason: InvalidOperatorConfig, message: "Not applying unsafe configuration change: cannot change ovn-kubernetes MTU without migration" }

cases:
  - name: the MTU was edited
    resources: [*unsafe]
    expect: found
    findings: [{ subject: network, message: cannot change ovn-kubernetes MTU }]

  - name: a migration is declared
    resources: [*unsafe, { kind: NetworkOperator, name: cluster, spec: { migration: { mtu: { network: { to: 8900 } } } } }]
    expect: clear
    tooNew: [{ subject: network }]

  - name: a migration is under way
    resources: [*unsafe, { kind: NetworkConfig, name: cluster, status: { migration: { networkType: OVNKubernetes } } }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: only the message says so
    resources:
      - { kind: ClusterOperator, name: network, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'The operator configuration is invalid (hostPrefix 12 is larger than its cidr)' }] }
    expect: found
    findings: [{ subject: network, message: hostPrefix 12 }]
