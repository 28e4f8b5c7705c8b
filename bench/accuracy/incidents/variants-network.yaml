# Written from the failure descriptions alone, each with one source of evidence and little else changed.
- shared:
    - &netCreating
      kind: Pod
      namespace: openshift-monitoring
      name: thanos-querier-5c6d7-q8q8q
      spec: { nodeName: $worker1 }
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses: [{ name: main, ready: false, state: { waiting: { reason: ContainerCreating } } }]
    - &netSandbox
      object: Pod/openshift-monitoring/thanos-querier-5c6d7-q8q8q
      reason: FailedCreatePodSandBox
      at: now-2m
    - &netProxy { kind: Proxy, name: cluster, spec: { httpsProxy: "http://proxy.corp.example:3128" } }

- name: an older kubelet misses its network and nothing else is wrong
  cause: cni-not-ready
  fact: Missing CNI default network
  resources:
    - *netHung
    - kind: Node
      name: $worker1
      conditions:
        - type: Ready
          status: False
          since: now-3h
          reason: KubeletNotReady
          message: "runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: Missing CNI default network"

- name: the network pod of a master crashes
  cause: pod-crashloop
  fact: '"br-ex", error: Link not found'
  resources:
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          reason: RolloutHung
          message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - pod ovnkube-node-b7b7b is in CrashLoopBackOff State
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because KubeletNotReady (container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?)'
    - kind: Node
      name: $master1
      conditions:
        - type: Ready
          status: False
          since: now-48m
          reason: KubeletNotReady
          message: "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"
    - kind: Pod
      namespace: openshift-ovn-kubernetes
      name: ovnkube-node-b7b7b
      spec: { nodeName: $master1 }
      conditions: [*notReady]
      status: { phase: Running, containerStatuses: [*crashing] }
  logs:
    openshift-ovn-kubernetes/ovnkube-node-b7b7b/main:previous:
      - at: now-2m
        text: "F0101 10:00:00.000000 1 ovnkube.go:130] error looking up gw interface: \"br-ex\", error: Link not found"

- name: events from a node that has since booted
  cause: null
  events:
    - object: Pod/openshift-dns/dns-default-k2k2k
      reason: NetworkNotReady
      count: 25
      at: now-3m
      host: $worker1
      message: "network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/"

- name: a network rollout hangs with no reason in sight
  cause: network-rollout-hung
  fact: [network-metrics-daemon, not making progress]
  updatingSince: now-2h
  resources:
    - *netHung
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isFailing, reason: ClusterOperatorDegraded, message: Cluster operator network is degraded }

- name: one pod never gets its annotation
  cause: pod-sandbox-ovn-timeout
  fact: timed out waiting for annotations
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingThanosQuerierFailed
          message: "Failed to rollout the stack. Error: waiting for DeploymentRollout of openshift-monitoring/thanos-querier: got 1 unavailable replicas"
    - *netCreating
  events:
    - <<: *netSandbox
      message: "Failed to create pod sandbox: rpc error: code = Unknown desc = [openshift-monitoring/thanos-querier-5c6d7-q8q8q:ovn-kubernetes]: CNI request failed with status 400: failed to get pod annotation: timed out waiting for annotations: context deadline exceeded"

- name: the logical port cannot be added
  cause: pod-sandbox-ovn-timeout
  fact: timed out waiting for logical switch
  resources: [*netCreating]
  events:
    - <<: *netSandbox
      reason: ErrorAddingLogicalPort
      count: 30
      first: now-48m
      message: "addLogicalPort failed for openshift-monitoring/thanos-querier-5c6d7-q8q8q: timed out waiting for logical switch"

- name: an installer's port is never bound
  cause: pod-sandbox-ovn-timeout
  fact: waiting for OVS port binding
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          reason: InstallerPodNetworking_FailedCreatePodSandBox
          message: 'InstallerPodNetworkingDegraded: Pod "installer-19-$master2" on node "$master2" observed degraded networking: Failed to create pod sandbox: rpc error: code = Unknown desc = failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:00:11 [10.128.0.17/23]'

- name: port timeouts for pods that started or are gone
  cause: null
  resources:
    - <<: *netCreating
      conditions: [{ type: Ready, status: True, since: now-1m }]
      status: { phase: Running }
  events:
    - <<: *netSandbox
      count: 6
      first: now-15m
      message: "Failed to create pod sandbox: timed out waiting for OVS port binding (ovn-installed)"
    - <<: *netSandbox
      object: Pod/openshift-monitoring/gone-0
      count: 6
      first: now-15m
      message: "Failed to create pod sandbox: timed out waiting for OVS port binding (ovn-installed)"

- name: two operators time out inside the cluster
  cause: overlay-broken
  fact: 10.129.0.41:8443 | 172.30.41.9:443
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerServiceEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerServiceEndpointAccessibleControllerAvailable: Get "https://172.30.41.9:443/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          reason: APIServices_Error
          message: 'APIServicesAvailable: apiservices.apiregistration.k8s.io/v1.apps.openshift.io: not available: failing or missing response from https://10.129.0.41:8443/apis/apps.openshift.io/v1: Get "https://10.129.0.41:8443/apis/apps.openshift.io/v1": dial tcp 10.129.0.41:8443: i/o timeout'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): context deadline exceeded (Client.Timeout exceeded while awaiting headers)"

- name: checks fail across nodes and pass on their own
  cause: overlay-broken
  fact: "10.131.0.4:8080: i/o timeout"
  resources:
    - *canary
    - &netCheck
      kind: PodNetworkConnectivityCheck
      namespace: openshift-network-diagnostics
      name: network-check-source-$worker0-to-network-check-target-$worker1
      spec: { targetEndpoint: "10.131.0.4:8080" }
      conditions:
        - type: Reachable
          status: False
          since: now-45m
          reason: TCPConnectError
          message: "failed to establish a TCP connection to 10.131.0.4:8080: dial tcp 10.131.0.4:8080: i/o timeout"
    - { <<: *netCheck, name: network-check-source-$worker0-to-network-check-target-$worker2 }
    - { <<: *netCheck, name: network-check-source-$worker0-to-network-check-target-$master0 }
    - <<: *netCheck
      name: network-check-source-$worker0-to-network-check-target-$worker0
      conditions: [{ type: Reachable, status: True }]

- name: checks that had an outage and are reachable again
  cause: null
  resources:
    - &netRecovered
      <<: *netCheck
      conditions: [{ type: Reachable, status: True, since: now-5m }]
      status: { outages: [{ start: now-15m, end: now-5m, message: "dial tcp 10.131.0.4:8080: i/o timeout" }] }
    - { <<: *netRecovered, name: network-check-source-$worker0-to-network-check-target-$worker2 }

- name: the cluster network has no subnet left
  cause: node-subnet-exhausted
  fact: 10.128.0.0/21
  resources:
    - kind: config.openshift.io/Network
      name: cluster
      spec: &netSmall { clusterNetwork: [{ cidr: 10.128.0.0/21, hostPrefix: 23 }] }
      status: *netSmall
    - kind: Node
      name: $worker2
      annotations: { k8s.ovn.org/node-subnets: null }
      conditions:
        - type: Ready
          status: False
          since: now-40m
          reason: KubeletNotReady
          message: "NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/"

- name: multus holds a stale token
  cause: multus-sandbox-failure
  fact: [Multus, Unauthorized]
  resources: [*netCreating]
  events:
    - <<: *netSandbox
      count: 90
      message: "Failed to create pod sandbox: rpc error: code = Unknown desc = Multus: [openshift-monitoring/thanos-querier-5c6d7-q8q8q]: error getting pod: Unauthorized"

- name: someone changed the service network
  cause: network-config-rejected
  fact: cannot change ServiceNetwork
  resources:
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          reason: InvalidOperatorConfig
          message: "Not applying unsafe configuration change: invalid configuration: [cannot change ServiceNetwork]. Use 'oc edit network.operator.openshift.io cluster' to undo the change."

- name: the upstream resolver is silent
  cause: dns-upstream-failing
  fact: 192.0.2.53:53
  logs:
    openshift-dns/dns-default-*/dns:
      - at: now-20m
        repeat: 40
        every: 30s
        text: "[ERROR] plugin/errors: 2 oauth-openshift.apps.$domain. A: read udp 10.128.2.5:41234->192.0.2.53:53: i/o timeout"
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp: lookup oauth-openshift.apps.$domain on 172.30.0.10:53: server misbehaving'

- name: the proxy refuses two operators
  cause: proxy-misconfigured
  fact: proxyconnect
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused"
    - kind: ClusterOperator
      name: insights
      conditions:
        - <<: *isDegraded
          reason: UploadFailed
          message: 'Unable to report: unable to build request to connect to Insights server: Post "https://console.redhat.com/api/ingress/v1/upload": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'
    - *netProxy

- name: the network operator rejects the proxy
  cause: proxy-misconfigured
  fact: invalid noProxy
  resources:
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          reason: InvalidProxyConfig
          message: "The configuration is invalid for proxy 'cluster' (invalid noProxy: *.corp example). Use 'oc edit proxy.config.openshift.io cluster' to fix."

- name: only logs tell of the proxy's certificate
  cause: proxy-misconfigured
  fact: proxyconnect
  resources: [*netProxy]
  logs:
    openshift-cluster-version/*/cluster-version-operator:
      - &netProxyLine
        at: now-15m
        repeat: 5
        every: 3m
        text: 'E0101 10:00:00.000000 1 client.go:90] Get "https://api.openshift.com/": proxyconnect tcp: x509: certificate signed by unknown authority'
    openshift-insights/*/insights-operator: [*netProxyLine]

- name: the apps domain is missing from noProxy
  cause: proxy-misconfigured
  fact: missing in NO_PROXY
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: ProxyConfigController_SyncError
          message: 'ProxyConfigControllerDegraded: failed to reach endpoint("https://oauth-openshift.apps.$domain/healthz") missing in NO_PROXY(".cluster.local,.svc,localhost") with error: Get "https://oauth-openshift.apps.$domain/healthz": Forbidden'
    - *netProxy

- name: ingress is down behind a sound proxy
  cause: ingress-endpoint-unreachable
  fact: [apps.$domain, EOF]
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: OAuthServerRouteEndpointAccessibleController_SyncError::ProxyConfigController_SyncError
          message: |-
            OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.$domain/healthz": EOF
            ProxyConfigControllerDegraded: endpoint("https://oauth-openshift.apps.$domain/healthz") found in NO_PROXY(".$domain,.svc") is unreachable with proxy(Get "https://oauth-openshift.apps.$domain/healthz": EOF) and without proxy(EOF)
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'
    - *netProxy

- name: a proxy that works
  cause: null
  resources: [*netProxy]
  logs:
    openshift-insights/*/insights-operator: [{ <<: *netProxyLine, repeat: 1 }]
