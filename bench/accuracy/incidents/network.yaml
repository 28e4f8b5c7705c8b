- name: a worker has no CNI configuration
  cause: pod-crashloop
  fact: No CNI configuration file
  resources:
    - *daemonSetsStuck
    - kind: Node
      name: $worker0
      conditions:
        - type: Ready
          status: False
          since: now-48m
          reason: KubeletNotReady
          message: "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"
    - kind: Pod
      namespace: openshift-multus
      like: multus-?????
      name: multus-b4dd1
      spec: { nodeName: $worker0 }
      conditions: [*notReady]
      status: { containerStatuses: [*crashing] }

- name: OVS does not bind new pods on one node
  cause: pod-sandbox-ovn-timeout
  fact: waiting for OVS port binding
  resources:
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver (container is waiting in pending apiserver-7d4b9c-w8x2p pod)"
    - kind: Pod
      namespace: openshift-apiserver
      like: apiserver-*
      name: apiserver-7d4b9c-w8x2p
      created: now-48m
      spec: { nodeName: $master2 }
      conditions: [*notReady]
      status:
        phase: Pending
        initContainerStatuses: null
        containerStatuses:
          - { name: openshift-apiserver, ready: false, state: { waiting: { reason: ContainerCreating } } }
  events:
    - object: Pod/openshift-apiserver/apiserver-7d4b9c-w8x2p
      host: $master2
      reason: FailedCreatePodSandBox
      first: now-46m
      count: 22
      message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = error adding pod to CNI network "multus-cni-network": failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:00:21 [10.128.0.33/23]'

- name: the overlay port is filtered
  cause: overlay-broken
  fact: "10.129.0.18:8443: i/o timeout | 172.30.9.41:9091: i/o timeout | 172.30.44.12:443"
  resources:
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          reason: APIServices_Error
          message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: an attempt failed with statusCode = 503, err = the server is currently unable to handle the request'
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerServiceEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerServiceEndpointAccessibleControllerAvailable: Get "https://172.30.44.12:443/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.9.41:9091: i/o timeout'
    - kind: APIService
      name: v1.apps.openshift.io
      conditions:
        - type: Available
          status: False
          since: now-45m
          reason: FailedDiscoveryCheck
          message: 'failing or missing response from https://10.129.0.18:8443/apis/apps.openshift.io/v1: Get "https://10.129.0.18:8443/apis/apps.openshift.io/v1": dial tcp 10.129.0.18:8443: i/o timeout'

- name: the proxy is down
  cause: proxy-misconfigured
  fact: proxyconnect
  resources:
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
    - kind: Proxy
      name: cluster
      spec: { httpsProxy: "http://proxy.example.com:3128" }
      status: { httpsProxy: "http://proxy.example.com:3128", noProxy: ".cluster.local,.svc" }

- name: the routers select a label that no node has
  cause: router-unschedulable
  fact: didn't match Pod's node affinity/selector
  resources:
    - *appsDown
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isDegraded
          reason: IngressDegraded
          message: 'The "default" ingress controller reports Degraded=True: PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-1" cannot be scheduled. Make sure you have sufficient worker nodes.), DeploymentReplicasMinAvailable=False'
    - <<: *pendingPod
      namespace: openshift-ingress
      name: router-default-*
      status: *pending
      conditions:
        - *notReady
        - <<: *unschedulable
          message: "0/6 nodes are available: 3 node(s) didn't match Pod's node affinity/selector, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }."

- name: the wildcard record is gone
  cause: apps-dns-missing
  fact: [apps.$domain, no such host]
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp: lookup oauth-openshift.apps.$domain on 172.30.0.10:53: no such host'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): dial tcp: lookup console-openshift-console.apps.$domain on 172.30.0.10:53: no such host"

- name: the balancer does not reach the routers
  cause: ingress-endpoint-unreachable
  fact: [apps.$domain, EOF]
  resources: [*appsDown, *canary]

- name: the wildcard certificate has expired
  cause: ingress-cert-expired
  fact: certificate has expired
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.$domain] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate has expired or is not yet valid: current time ${now-1m} is after ${now-50m}"
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time ${now-1m} is after ${now-50m}"

- name: a custom certificate from an unknown CA
  cause: ingress-cert-untrusted
  fact: signed by unknown authority
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.$domain] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate signed by unknown authority"
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): x509: certificate signed by unknown authority"
    - kind: IngressController
      namespace: openshift-ingress-operator
      name: default
      spec: { defaultCertificate: { name: wildcard } }

- name: the routers move during an update
  cause: null
  updatingSince: now-30m
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-90s
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": EOF'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-90s
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'
