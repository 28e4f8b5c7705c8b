shared:
  - &hc { kind: HostedCluster, namespace: clusters, name: blue }
  - &tunnel { type: DataPlaneConnectionAvailable, status: "False", message: failed to read konnectivity-agent logs from data plane, since: now-1h }

cases:
  - name: the tunnel is down
    resources: [{ <<: *hc, conditions: [*tunnel] }]
    expect: found
    findings: [{ subject: blue, message: [cannot reach its nodes, konnectivity-agent logs] }]

  - name: the nodes lost the API server
    resources:
      - <<: *hc
        conditions:
          - *tunnel
          - { <<: *tunnel, type: ControlPlaneConnectionAvailable, message: "Data plane to control plane connection is not available: no successful connectivity check recorded" }
    expect: found
    findings: [{ subject: blue, message: [cannot reach its API server, no successful connectivity check] }]

  - name: no nodes
    resources: [{ <<: *hc, conditions: [{ <<: *tunnel, status: Unknown, message: No worker nodes available }] }]
    expect: clear

  - name: the API server itself is down
    resources: [{ <<: *hc, conditions: [*tunnel, { type: KubeAPIServerAvailable, status: "False" }] }]
    expect: clear

  - name: hosted clusters were not collected
    expect: unknown
