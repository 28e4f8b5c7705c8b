shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }
  - &overrides { overrides: [{ kind: Deployment, namespace: openshift-dns-operator, name: dns-operator, unmanaged: true }] }

cases:
  - name: an override refuses the update
    resources:
      - <<: *cv
        spec: *overrides
        conditions:
          - type: ReleaseAccepted
            status: False
            since: now-2h
            reason: PreconditionChecks
            message: 'Preconditions failed: Disabling ownership via cluster version overrides'
    expect: found
    findings: [{ subject: version, message: leave Deployment dns-operator unmanaged }]
    causes: [upgrade-precondition-blocked]

  - name: operators are unmanaged and overridden
    resources:
      - { kind: DNSOperator, name: default, spec: { managementState: Unmanaged } }
      - { kind: KubeAPIServer, name: cluster, spec: { unsupportedConfigOverrides: { apiServerArguments: { v: ["4"] } } } }
    expect: found
    findings:
      - { subject: default, message: is Unmanaged, advice: oc edit dns.operator.openshift.io default }
      - { subject: cluster, message: for apiServerArguments }

  - name: only the ClusterOperator says so
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions: [{ type: Upgradeable, status: False, reason: UnsupportedConfigOverrides_UnsupportedConfigOverridesSet, message: "setting: x" }]
    expect: found
    findings: [{ subject: etcd, message: "setting: x" }]

  - name: a removed registry, and empty overrides
    resources:
      - *cv
      - { kind: ImageRegistry, name: cluster, spec: { managementState: Removed, unsupportedConfigOverrides: null } }
    expect: clear

  - name: the installer's own overrides
    resources: [{ <<: *cv, spec: *overrides, status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-9m }] } }]
    expect: clear

  - name: OpenShift Local
    resources: [{ <<: *cv, spec: *overrides }, { kind: Node, name: crc }]
    expect: clear

  - name: up to 4.21 an override blocks patch updates too
    resources: [{ <<: *cv, spec: *overrides }]
    expect: found
    findings: [{ subject: version, message: also to a patch release }]

  - name: from 4.22 it does not
    resources: [{ <<: *cv, spec: *overrides, status: { history: [{ version: 4.22.1, state: Completed }] } }]
    expect: found
    findings: [{ subject: version, message: prevents minor and major updates }]

  - name: two nodes with fencing hand etcd over to Pacemaker
    topology: DualReplica
    resources:
      - *cv
      - kind: Etcd
        name: cluster
        spec: { unsupportedConfigOverrides: { useExternalEtcdSupport: true, useUnsupportedUnsafeEtcdContainerRemoval: true } }
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Upgradeable
            status: False
            reason: UnsupportedConfigOverrides_UnsupportedConfigOverridesSet
            message: "setting: [useExternalEtcdSupport useUnsupportedUnsafeEtcdContainerRemoval]"
    expect: clear

  - name: the quorum guard was left off
    topology: HighlyAvailable
    resources:
      - &unguarded
        kind: Etcd
        name: cluster
        spec: { unsupportedConfigOverrides: { useUnsupportedUnsafeNonHANonProductionUnstableEtcd: true } }
    expect: found
    findings: [{ subject: cluster, message: The quorum guard is off, advice: every member is healthy }]

  - name: a single node has no quorum to guard
    topology: SingleReplica
    resources: [*cv, *unguarded]
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown
