shared:
  - &bad { type: Degraded, status: True, since: now-40m }
  - &authentication
    kind: ClusterOperator
    name: authentication
    conditions:
      - <<: *bad
        message: |-
          APIServicesAvailable: Get "https://10.129.0.14:8443/apis": dial tcp 10.129.0.14:8443: i/o timeout
          OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.com/healthz": context deadline exceeded
  - &monitoring
    kind: ClusterOperator
    name: kube-controller-manager
    conditions: [{ <<: *bad, message: 'Get "https://thanos-querier.openshift-monitoring.svc:9091/api": (Client.Timeout exceeded while awaiting headers)' }]
  - &pod
    kind: Pod
    namespace: openshift-oauth-apiserver
    name: apiserver-1
    spec: { nodeName: master-1 }
    status: { podIP: 10.129.0.14 }
    conditions: [{ type: Ready, status: True }]
  - &unreachable { type: Reachable, status: False, since: now-30m, message: "dial tcp 10.129.0.5:8080: i/o timeout" }
  - &check
    kind: PodNetworkConnectivityCheck
    namespace: openshift-network-diagnostics
    name: network-check-source-worker-a-to-network-check-target-master-0
    conditions: [*unreachable]
  - &other-check { <<: *check, name: network-check-source-worker-a-to-network-check-target-worker-b }

cases:
  - name: two operators time out inside the cluster
    resources: [*authentication, *monitoring, *pod, { kind: NetworkConfig, name: cluster, status: { networkType: OpenShiftSDN } }]
    expect: found
    findings: [{ subject: cluster, message: 10.129.0.14, advice: "4789", evidence: [i/o timeout] }]
    causes: [oauth-route-unreachable]

  - name: checks fail across nodes
    resources: [*check, *other-check, { kind: NetworkConfig, name: cluster, spec: { networkType: OVNKubernetes } }]
    expect: found
    findings: [{ subject: cluster, message: Pods on worker-a cannot reach pods on master-0 and worker-b, advice: "6081" }]

  - name: the check within the node fails too
    resources: [*check, *other-check, { <<: *check, name: network-check-source-worker-a-to-network-check-target-worker-a }]
    empty: all
    expect: clear

  - name: the checks are refused
    resources:
      - { <<: *check, conditions: &refused [{ <<: *unreachable, message: "connect: connection refused" }] }
      - { <<: *other-check, conditions: *refused }
    empty: all
    expect: clear

  - name: the target is on a dead node
    resources: [*authentication, *monitoring, *pod, { kind: Node, name: master-1, conditions: [{ type: Ready, status: Unknown }] }]
    expect: clear

  - name: one operator alone
    resources: [*authentication]
    expect: clear

  - name: a dead webhook holds up two operators
    resources:
      - <<: *authentication
        conditions: &webhook [{ <<: *bad, message: 'failed calling webhook "a": Post "https://a.policy.svc:443/": dial tcp 10.131.0.9:443: i/o timeout' }]
      - { <<: *monitoring, conditions: *webhook }
    expect: clear

  - name: the internet is cut off
    resources:
      - { <<: *authentication, conditions: &outside [{ <<: *bad, message: "dial tcp 203.0.113.7:443: i/o timeout" }] }
      - { <<: *monitoring, conditions: *outside }
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the aggregator cannot connect to two pods
    resources:
      - kind: APIService
        name: v1.apps.openshift.io
        conditions: [{ type: Available, status: False, since: now-40m, message: "dial tcp 10.129.0.14:8443: i/o timeout" }]
      - kind: APIService
        name: v1.user.openshift.io
        conditions: [{ type: Available, status: False, since: now-40m, message: "dial tcp 10.130.0.9:8443: i/o timeout" }]
    expect: found
    findings: [{ subject: cluster, message: from the API aggregator }]

  - name: the cluster has ranges of its own
    resources:
      - { kind: NetworkConfig, name: cluster, spec: { clusterNetwork: [{ cidr: 10.200.0.0/16 }], serviceNetwork: [10.201.0.0/16] } }
      - { kind: ClusterOperator, name: dns, conditions: [{ <<: *bad, message: "dial tcp 10.200.3.4:8443: i/o timeout" }] }
      - { kind: ClusterOperator, name: console, conditions: [{ <<: *bad, message: "dial tcp 10.201.3.4:443: i/o timeout" }] }
    expect: found
    findings: [{ subject: cluster, message: i/o timeout }]

  - name: the default ranges lie outside this cluster
    empty: all
    resources:
      - { kind: NetworkConfig, name: cluster, status: { clusterNetwork: [{ cidr: 10.200.0.0/16 }], serviceNetwork: [10.201.0.0/16] } }
      - { kind: ClusterOperator, name: dns, conditions: [{ <<: *bad, message: "dial tcp 10.129.3.4:8443: i/o timeout" }] }
      - { kind: ClusterOperator, name: console, conditions: [{ <<: *bad, message: "dial tcp 172.30.3.4:443: i/o timeout" }] }
    expect: clear

  - name: connections open, and handshakes hang
    resources:
      - { kind: ClusterOperator, name: authentication, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'Get "https://172.30.41.9:443/healthz": net/http: TLS handshake timeout' }] }
      - { kind: ClusterOperator, name: openshift-apiserver, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'Get "https://10.129.0.31:8443/apis": net/http: TLS handshake timeout' }] }
    expect: found
    findings: [{ subject: cluster, message: TLS handshake timeout }]

  - name: a missed deadline seconds a timeout
    resources:
      - { kind: ClusterOperator, name: authentication, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'dial tcp 172.30.41.9:443: i/o timeout' }] }
      - { kind: ClusterOperator, name: openshift-apiserver, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'Get "https://10.129.0.31:8443/apis": context deadline exceeded' }] }
    expect: found
    findings: [{ subject: cluster, message: i/o timeout }]

  - name: servers are only slow
    resources:
      - { kind: ClusterOperator, name: authentication, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'Get "https://10.130.0.9:8443/apis": context deadline exceeded' }] }
      - { kind: ClusterOperator, name: openshift-apiserver, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'Get "https://10.129.0.31:8443/apis": context deadline exceeded' }] }
    expect: clear

  - name: IPsec needs more room on the links
    resources:
      - *check
      - *other-check
      - { kind: NetworkConfig, name: cluster, status: { networkType: OVNKubernetes, clusterNetworkMTU: 1400 } }
      - { kind: NetworkOperator, name: cluster, spec: { defaultNetwork: { ovnKubernetesConfig: { ipsecConfig: { mode: Full } } } } }
    expect: found
    findings: [{ subject: cluster, message: cannot reach pods, advice: [MTU of 1400 plus 146 bytes, ESP] }]

  - name: the checks began to fail two minutes ago
    resources:
      - { <<: *check, conditions: &young [{ <<: *unreachable, since: now-2m }] }
      - { <<: *other-check, conditions: *young }
    empty: all
    expect: clear
    tooNew: [{ subject: cluster }]

  - name: without an overlay there is no tunnel port to open
    resources:
      - *check
      - *other-check
      - { kind: NetworkConfig, name: cluster, status: { networkType: OVNKubernetes, clusterNetworkMTU: 1500 } }
      - { kind: NetworkOperator, name: cluster, spec: { defaultNetwork: { ovnKubernetesConfig: { transport: NoOverlay } } } }
    expect: found
    findings: [{ subject: cluster, message: cannot reach pods, advice: [without a tunnel, BGP sessions, MTU of 1500.] }]
