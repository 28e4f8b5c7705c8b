# Networking, ingress, certificates and updates, as other releases word them and with the least evidence.
- shared:
    - &edgeController { kind: IngressController, namespace: openshift-ingress-operator, name: default }
    - &edgeVersion { kind: ClusterVersion, name: version }
    - &edgeProxy
      kind: Proxy
      name: cluster
      spec: { httpProxy: "http://squid.corp.example:3128", httpsProxy: "http://squid.corp.example:3128" }
    - &edgeCustomCert { <<: *edgeController, spec: { defaultCertificate: { name: apps-wildcard } } }
    - &edgeCanaryFails
      type: CanaryChecksSucceeding
      status: False
      since: now-45m
      reason: CanaryChecksRepetitiveFailures
      message: Canary route checks for the default ingress controller are failing
    - &edgeCreating
      kind: Pod
      namespace: openshift-console
      like: downloads-*
      name: downloads-7c9d-k2x4p
      created: now-40m
      spec: { nodeName: $worker0 }
      conditions: [{ type: Ready, status: False, since: now-40m, reason: ContainersNotReady }]
      status:
        phase: Pending
        podIP: null
        podIPs: null
        containerStatuses:
          - name: download-server
            ready: false
            restartCount: 0
            state: { waiting: { reason: ContainerCreating } }
    - &edgeSandbox
      object: Pod/openshift-console/downloads-7c9d-k2x4p
      reason: FailedCreatePodSandBox
      first: now-38m
      at: now-1m
      count: 17
    - &edgeRouter { kind: Pod, namespace: openshift-ingress, name: router-default-* }
    - &edgeLookup
      at: now-40m
      repeat: 480
      every: 5s

- name: an early release misses its default network
  cause: cni-not-ready
  fact: Missing CNI default network
  resources:
    - kind: Node
      name: $worker1
      conditions:
        - type: Ready
          status: False
          since: now-35m
          reason: KubeletNotReady
          message: "runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: Missing CNI default network"

- name: no CNI file on a master, with the usual symptoms
  cause: cni-not-ready
  fact: No CNI configuration file
  resources:
    - *daemonSetsStuck
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because KubeletNotReady ([container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?, CSINode is not yet initialized])'
    - kind: Node
      name: $master1
      conditions:
        - type: Ready
          status: False
          since: now-48m
          reason: KubeletNotReady
          message: "[container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?, CSINode is not yet initialized]"

- name: OVN flows never arrive
  cause: pod-sandbox-ovn-timeout
  fact: timed out waiting for OVS flows
  resources: [*edgeCreating]
  events:
    - <<: *edgeSandbox
      message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = [openshift-console/downloads-7c9d-k2x4p:ovn-kubernetes]: error adding container to network "ovn-kubernetes": CNI request failed with status 400: failed to configure pod interface: error while waiting on flows for pod: timed out waiting for OVS flows'

- name: only the logical port event is left
  cause: pod-sandbox-ovn-timeout
  fact: timed out waiting for logical switch
  resources: [*edgeCreating]
  events:
    - <<: *edgeSandbox
      reason: ErrorAddingLogicalPort
      message: 'addLogicalPort failed for openshift-console/downloads-7c9d-k2x4p: timed out waiting for logical switch in logical switch cache "$worker0" subnet'

- name: a newer OVN words the missing annotation differently
  cause: pod-sandbox-ovn-timeout
  fact: timed out waiting for annotations
  resources: [*edgeCreating]
  events:
    - <<: *edgeSandbox
      message: '(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = plugin type="multus-shim" name="multus-cni-network" failed (add): CmdAdd (shim): CNI request failed with status 400: error adding container to network "ovn-kubernetes": failed to get pod annotation: timed out waiting for annotations: context deadline exceeded'

- name: an OVN port binding holds up the console, with symptoms
  cause: pod-sandbox-ovn-timeout
  fact: waiting for OVS port binding
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isDegraded
          reason: DownloadsDeploymentSync_InsufficientReplicas
          message: "DownloadsDeploymentSyncDegraded: 1 of 2 replicas are ready"
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isProgressing
          reason: Deploying
          message: DaemonSet "/openshift-network-diagnostics/network-check-target" is not available (awaiting 1 nodes)
    - *edgeCreating
  events:
    - <<: *edgeSandbox
      count: 1
      first: now-2m
      at: now-2m
      message: "Failed to create pod sandbox: failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:83:00:2f [10.131.0.47/23]"

- name: multus is no longer let in
  cause: multus-sandbox-failure
  fact: [Multus, Unauthorized]
  resources: [*edgeCreating]
  events:
    - <<: *edgeSandbox
      message: 'Failed to create pod sandbox: plugin type="multus" name="multus-cni-network" failed (add): Multus: [openshift-console/downloads-7c9d-k2x4p/91c2]: error setting the networks status: SetNetworkStatus: failed to update the pod downloads-7c9d-k2x4p in out of cluster comm: status update failed for pod /: Unauthorized'

- name: pods time out across nodes, in operator messages only
  cause: overlay-broken
  fact: 10.129.0.31:8443 | 172.30.41.9:443 | 172.30.200.14:9091
  resources:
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
          message: 'APIServicesAvailable: apiservices.apiregistration.k8s.io/v1.apps.openshift.io: not available: failing or missing response from https://10.129.0.31:8443/apis/apps.openshift.io/v1: Get "https://10.129.0.31:8443/apis/apps.openshift.io/v1": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.200.14:9091: i/o timeout'

- name: lookups time out on the way to the cluster's resolver
  cause: overlay-broken
  fact: "172.30.0.10:53: i/o timeout | 10.130.0.22:8443"
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp: lookup oauth-openshift.apps.$domain on 172.30.0.10:53: read udp 10.128.0.19:41822->172.30.0.10:53: i/o timeout'
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          reason: APIServices_Error
          message: 'APIServicesAvailable: apiservices.apiregistration.k8s.io/v1.image.openshift.io: not available: failing or missing response from https://10.130.0.22:8443/apis/image.openshift.io/v1: Get "https://10.130.0.22:8443/apis/image.openshift.io/v1": context deadline exceeded'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp: lookup thanos-querier.openshift-monitoring.svc on 172.30.0.10:53: read udp 10.129.0.7:50311->172.30.0.10:53: i/o timeout'

- name: an IPv6 resolver does not answer
  cause: dns-upstream-failing
  fact: "[fd00:10::53]:53"
  logs:
    openshift-dns/dns-default-*/dns:
      - <<: *edgeLookup
        text: "[ERROR] plugin/errors: 2 quay.io. AAAA: read udp [fd01:0:0:3::5]:4${n}->[fd00:10::53]:53: i/o timeout"

- name: the resolver refuses, and routes cannot be looked up
  cause: dns-upstream-failing
  fact: 192.0.2.53:53
  logs:
    openshift-dns/dns-default-*/dns:
      - <<: *edgeLookup
        text: "[ERROR] plugin/errors: 2 oauth-openshift.apps.$domain. A: read udp 10.128.2.4:4${n}->192.0.2.53:53: read: connection refused"
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp: lookup oauth-openshift.apps.$domain on 172.30.0.10:53: server misbehaving'
    - kind: ClusterOperator
      name: insights
      conditions:
        - <<: *isDegraded
          reason: UploadFailed
          message: 'Unable to report: Post "https://console.redhat.com/api/ingress/v1/upload": dial tcp: lookup console.redhat.com on 172.30.0.10:53: server misbehaving'

- name: the proxy wants a password
  cause: proxy-misconfigured
  fact: Proxy Authentication Required
  resources:
    - kind: ClusterOperator
      name: insights
      conditions:
        - <<: *isDegraded
          reason: UploadFailed
          message: 'Unable to report: unable to build request to connect to Insights server: Post "https://console.redhat.com/api/ingress/v1/upload": Proxy Authentication Required'
    - *edgeProxy
    - <<: *edgeVersion
      conditions:
        - type: RetrievedUpdates
          status: False
          since: now-3h
          reason: RemoteFailed
          message: 'Unable to retrieve available updates: Get "https://api.openshift.com/api/upgrades_info/v1/graph?channel=stable": Proxy Authentication Required'

- name: the apps domain is sent to the proxy
  cause: proxy-misconfigured
  fact: [apps.$domain, Forbidden]
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": Forbidden'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": Forbidden'
    - *edgeProxy

- name: the proxy is down, in logs only
  cause: proxy-misconfigured
  fact: proxyconnect
  resources: [*edgeProxy]
  logs:
    openshift-cluster-version/cluster-version-operator-*/cluster-version-operator:
      - at: now-40m
        repeat: 13
        every: 3m
        text: 'W0101 10:00:00.000000 1 cincinnati.go:114] Get "https://api.openshift.com/api/upgrades_info/v1/graph": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'
    openshift-insights/insights-operator-*/insights-operator:
      - at: now-40m
        repeat: 13
        every: 3m
        text: 'E0101 10:00:00.000000 1 insightsuploader.go:140] Post "https://console.redhat.com/api/ingress/v1/upload": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'

- name: the proxy's name does not resolve
  cause: proxy-misconfigured
  fact: proxyconnect
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": proxyconnect tcp: dial tcp: lookup squid.corp.example on 172.30.0.10:53: no such host'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": proxyconnect tcp: dial tcp: lookup squid.corp.example on 172.30.0.10:53: no such host'
    - *edgeProxy

- name: routers select no node, in their pods only
  cause: router-unschedulable
  fact: didn't match node selector
  resources:
    - <<: [*edgeRouter, *pendingPod]
      status: *pending
      conditions:
        - { type: Ready, status: False, since: now-50m }
        - <<: *unschedulable
          message: "0/6 nodes are available: 6 node(s) didn't match node selector."

- name: routers have no free ports, in the operator only
  cause: router-unschedulable
  fact: didn't have free ports
  remove: [*edgeController]
  resources:
    - *appsDown
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isDegraded
          reason: IngressDegraded
          message: "The \"default\" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod \"router-default-6f7d-b8k2q\" cannot be scheduled: 0/6 nodes are available: 3 node(s) didn't have free ports for the requested pod ports, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. Make sure you have sufficient worker nodes.)"
    - { <<: *edgeRouter, deleted: now-1m }

- name: an old release finds no wildcard record
  cause: apps-dns-missing
  fact: [apps.$domain, no such host]
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouteHealthDegradedFailedGet
          message: "RouteHealthDegraded: failed to GET route: dial tcp: lookup oauth-openshift.apps.$domain on 172.30.0.10:53: no such host"

- name: only the canary's log tells of the missing record
  cause: apps-dns-missing
  fact: [apps.$domain, no such host]
  resources:
    - *canary
    - { <<: *edgeController, conditions: [*edgeCanaryFails] }
  logs:
    openshift-ingress-operator/ingress-operator-*/ingress-operator:
      - at: now-44m
        repeat: 44
        every: 1m
        text: 'ERROR operator.canary_controller wait/wait.go:155 error performing canary route check {"error": "error sending canary HTTP request: DNS error: Get \"https://canary-openshift-ingress-canary.apps.$domain\": dial tcp: lookup canary-openshift-ingress-canary.apps.$domain on 172.30.0.10:53: no such host"}'

- name: nothing holds the ingress address
  cause: ingress-endpoint-unreachable
  fact: no route to host
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp 192.0.2.20:443: connect: no route to host'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": dial tcp 192.0.2.20:443: connect: no route to host'

- name: the balancer speaks plain HTTP on port 443
  cause: ingress-endpoint-unreachable
  fact: gave HTTP response to HTTPS client
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": http: server gave HTTP response to HTTPS client'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": http: server gave HTTP response to HTTPS client'

- name: the wildcard leads to the API server
  cause: ingress-endpoint-unreachable
  fact: certificate is valid for
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": tls: failed to verify certificate: x509: certificate is valid for kubernetes, kubernetes.default, kubernetes.default.svc, openshift, 172.30.0.1, not oauth-openshift.apps.$domain'

- name: the cloud gives no balancer, in the operator only
  cause: ingress-cloud-provisioning-failed
  fact: LoadBalancerPending | LoadBalancer service is pending
  resources:
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isNotAvailable
          reason: IngressUnavailable
          message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp: lookup oauth-openshift.apps.$domain on 172.30.0.10:53: no such host'

- name: an old Go gives no dates for the expired certificate
  cause: ingress-cert-expired
  fact: certificate has expired
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.$domain] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate has expired or is not yet valid"

- name: only the canary meets the expired certificate
  cause: ingress-cert-expired
  fact: certificate has expired
  resources:
    - <<: *edgeController
      conditions:
        - <<: *edgeCanaryFails
          message: |-
            Canary route checks for the default ingress controller are failing. Last 1 error messages:
            error sending canary HTTP request to "canary-openshift-ingress-canary.apps.$domain": Get "https://canary-openshift-ingress-canary.apps.$domain": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time ${now-1m} is after ${now-50m} (x44 over 44m0s)

- name: the console does not know the wildcard's signer
  cause: ingress-cert-untrusted
  fact: signed by unknown authority
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - *edgeCustomCert

- name: the wildcard has only a common name
  cause: ingress-cert-untrusted
  fact: legacy Common Name field
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.$domain] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate relies on legacy Common Name field, use SANs instead"
    - *edgeCustomCert

- name: the wildcard's secret was never made
  cause: ingress-cert-untrusted
  fact: '"apps-wildcard" not found'
  resources:
    - *edgeCustomCert
    - <<: *edgeCreating
      namespace: openshift-ingress
      like: router-default-*
      name: router-default-6f7d-b8k2q
  events:
    - <<: *edgeSandbox
      object: Pod/openshift-ingress/router-default-6f7d-b8k2q
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "default-certificate" : secret "apps-wildcard" not found'

- name: the trusted bundle has the wrong key
  cause: trusted-ca-bundle-invalid
  fact: is missing "ca-bundle.crt"
  resources:
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          reason: TrustBundleValidationFailure
          message: Failed to validate additional trust bundle configmap 'openshift-config/corp-roots' (ConfigMap "corp-roots" is missing "ca-bundle.crt")
    - { kind: Proxy, name: cluster, spec: { trustedCA: { name: corp-roots } } }

- name: the identity provider's issuer has an expired certificate
  cause: idp-misconfigured
  fact: [corp-sso, certificate has expired]
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: OAuthServerConfigObservation_Error
          message: "OAuthServerConfigObservationDegraded: failed to apply IDP corp-sso config: tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time ${now-1m} is after ${now-2h}"

- name: the password file's secret is gone
  cause: idp-misconfigured
  fact: '"local-users" not found'
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: OAuthServerConfigObservation_Error
          message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/local-users: secret "local-users" not found'

- name: an old release cannot verify the update
  cause: release-signature-unverified
  fact: cannot be verified
  updatingSince: now-50m
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: ImageVerificationFailed
          message: "The update cannot be verified: context deadline exceeded"
        - <<: *isProgressing
          reason: ImageVerificationFailed
          message: "Unable to apply 4.8.40: the image may not be safe to use"

- name: the update names a tag
  cause: release-signature-unverified
  fact: cannot be verified
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          reason: RetrievePayload
          message: 'Retrieving payload failed version="" image="mirror.corp.example/ocp/release:4.8.40-x86_64" failure=The update cannot be verified: release images that are not accessed via digest cannot be verified'

- name: an old release cannot download the update
  cause: release-image-unavailable
  fact: active longer than specified deadline
  updatingSince: now-50m
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: UpdatePayloadRetrievalFailed
          message: 'Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
        - <<: *isProgressing
          reason: UpdatePayloadRetrievalFailed
          message: "Unable to apply 4.8.40: could not download the update"

- name: an old release stops at a precondition
  cause: upgrade-precondition-blocked
  fact: AdminAckRequired | acknowledge the removed APIs
  updatingSince: now-50m
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: UpgradePreconditionCheckFailed
          message: 'Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired": an administrator must acknowledge the removed APIs'
        - <<: *isProgressing
          reason: UpgradePreconditionCheckFailed
          message: "Unable to apply 4.9.40: it may not be safe to apply this update"

- name: a new release finds an operator slow
  cause: upgrade-stalled
  fact: waiting on image-registry
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          reason: ClusterOperatorUpdating
          message: "Working towards 4.8.40: 712 of 903 done (78% complete), waiting on image-registry over 30 minutes which is longer than expected"

- name: an update waits for two operators that miss the wildcard record
  cause: apps-dns-missing
  fact: [apps.$domain, no such host]
  updatingSince: now-2h
  resources:
    - *opsConsoleDown
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: ClusterOperatorsNotAvailable
          message: Cluster operators authentication, console are not available
        - <<: *isProgressing
          reason: ClusterOperatorsNotAvailable
          message: "Unable to apply 4.8.40: some cluster operators are not available"
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp: lookup oauth-openshift.apps.$domain: no such host'

- name: a node that booted a minute ago has no network yet
  cause: null
  updatingSince: now-50m
  resources:
    - kind: Node
      name: $worker1
      conditions:
        - type: Ready
          status: False
          since: now-50s
          reason: KubeletNotReady
          message: "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"

- name: a pod timed out on its port and then started
  cause: null
  resources: [{ kind: Pod, namespace: openshift-console, like: downloads-*, name: downloads-7c9d-k2x4p }]
  events:
    - <<: *edgeSandbox
      at: now-4m
      message: "Failed to create pod sandbox: failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed)"

- name: a pod timed out on its port and was deleted
  cause: null
  events:
    - <<: *edgeSandbox
      host: $worker0
      at: now-4m
      message: "Failed to create pod sandbox: failed to get pod annotation: timed out waiting for annotations"

- name: a lookup is lost now and then
  cause: null
  logs:
    openshift-dns/dns-default-*/dns:
      - at: now-58m
        repeat: 12
        every: 5m
        text: "[ERROR] plugin/errors: 2 quay.io. A: read udp 10.128.2.4:4${n}->192.0.2.53:53: i/o timeout"

- name: the resolver was away for half a minute
  cause: null
  logs:
    openshift-dns/dns-default-*/dns:
      - at: now-8m
        repeat: 30
        every: 1s
        text: "[ERROR] plugin/errors: 2 quay.io. A: read udp 10.128.2.4:4${n}->192.0.2.53:53: i/o timeout"

- name: the proxy was restarted once
  cause: null
  resources: [*edgeProxy]
  logs:
    openshift-cluster-version/cluster-version-operator-*/cluster-version-operator:
      - at: now-9m
        text: "W0101 10:00:00.000000 1 cincinnati.go:114] proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused"
    openshift-insights/insights-operator-*/insights-operator:
      - at: now-9m
        text: "E0101 10:00:00.000000 1 insightsuploader.go:140] proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused"

- name: a surge router waits for a port
  cause: null
  resources:
    - <<: *pendingPod
      namespace: openshift-ingress
      like: router-default-*
      name: router-default-6f7d-b8k2q
      created: now-4m
      status: *pending
      conditions:
        - { type: Ready, status: False, since: now-4m }
        - <<: *unschedulable
          since: now-4m
          message: "0/6 nodes are available: 3 node(s) didn't have free ports for the requested pod ports."

- name: a new wildcard is rolling out
  cause: null
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-2m
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": x509: certificate signed by unknown authority'
    - *edgeCustomCert

- name: routes blink while routers move
  cause: null
  updatingSince: now-50m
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

- name: a forced update keeps its accepted risk
  cause: null
  resources:
    - <<: *edgeVersion
      spec: { desiredUpdate: { version: 4.8.40, force: true } }
      conditions:
        - { type: ReleaseAccepted, status: True, since: now-20m, reason: PayloadLoaded, message: Payload loaded }
      status:
        desired: { version: 4.8.40 }
        history:
          - state: Partial
            version: 4.8.40
            startedTime: now-20m
            verified: false
            acceptedRisks: "The update cannot be verified: unable to locate a valid signature for one or more sources"
          - { state: Completed, version: 4.8.11, startedTime: now-30d, completionTime: now-29d }

- name: an update waits within its allowance
  cause: null
  updatingSince: now-80m
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          since: now-70m
          reason: ClusterOperatorUpdating
          message: "Working towards 4.8.40: 760 of 903 done (84% complete), waiting up to 40 minutes on machine-config"
        - <<: *isNotUpgradeable
          since: now-70m
          reason: AdminAckRequired
          message: An administrator must acknowledge the removed APIs before the next minor update

- name: a disconnected cluster cannot ask for updates
  cause: null
  resources:
    - kind: ImageContentSourcePolicy
      name: mirror
      spec: { repositoryDigestMirrors: [{ source: quay.io, mirrors: [mirror.corp.example/quay] }] }
    - <<: *edgeVersion
      conditions:
        - type: RetrievedUpdates
          status: False
          since: now-20d
          reason: RemoteFailed
          message: 'Unable to retrieve available updates: Get "https://api.openshift.com/api/upgrades_info/v1/graph": dial tcp: lookup api.openshift.com on 192.0.2.53:53: no such host'

- name: a crashing plugin holds up an update
  cause: pod-crashloop
  fact: ovnkube-node-q7x2m | NetworkPluginNotReady
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isFailing, reason: ClusterOperatorDegraded, message: Cluster operator network is degraded }
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          reason: RolloutHung
          message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - pod ovnkube-node-q7x2m is in CrashLoopBackOff State
    - kind: Node
      name: $worker1
      conditions:
        - type: Ready
          status: False
          since: now-50m
          reason: KubeletNotReady
          message: "reason:NetworkPluginNotReady"
    - kind: Pod
      namespace: openshift-ovn-kubernetes
      name: ovnkube-node-q7x2m
      spec: { nodeName: $worker1 }
      conditions: [*notReady]
      status: { phase: Running, containerStatuses: [*crashing] }
  alerts:
    - { name: NodeWithoutOVNKubeNodePodRunning, severity: warning, labels: { node: $worker1 } }

- name: the overlay breaks APIs, routes and monitoring
  cause: overlay-broken
  fact: 10.129.0.31:8443 | 172.30.41.9:443
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: APIServices_Error
          message: |-
            APIServicesAvailable: "user.openshift.io.v1" is not ready: an attempt failed with statusCode = 503, err = the server is currently unable to handle the request
            OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)
            OAuthServerServiceEndpointAccessibleControllerAvailable: Get "https://172.30.41.9:443/healthz": net/http: TLS handshake timeout
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          reason: APIServices_Error
          message: 'APIServicesAvailable: "route.openshift.io.v1" is not ready: an attempt failed with statusCode = 503, err = the server is currently unable to handle the request'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isDegraded
          reason: RouteHealth_FailedLoadCA
          message: "RouteHealthDegraded: the server is currently unable to handle the request (get routes.route.openshift.io console)"
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingAlertmanagerFailed
          message: "Failed to rollout the stack. Error: retrieving Route object failed: the server is currently unable to handle the request (get routes.route.openshift.io alertmanager-main)"
    - kind: APIService
      name: v1.route.openshift.io
      conditions:
        - type: Available
          status: False
          since: now-45m
          reason: FailedDiscoveryCheck
          message: 'failing or missing response from https://10.129.0.31:8443/apis/route.openshift.io/v1: Get "https://10.129.0.31:8443/apis/route.openshift.io/v1": context deadline exceeded'

- name: a dead proxy stops the signature check
  cause: proxy-misconfigured
  fact: proxyconnect
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          reason: RetrievePayload
          message: 'Retrieving payload failed version="4.8.40" failure=The update cannot be verified: Get "https://mirror.openshift.com/pub/signatures": proxyconnect tcp: dial tcp 192.0.2.8:3128: i/o timeout'
    - kind: ClusterOperator
      name: insights
      conditions:
        - <<: *isDegraded
          reason: UploadFailed
          message: 'Post "https://console.redhat.com/api/ingress/v1/upload": proxyconnect tcp: dial tcp 192.0.2.8:3128: i/o timeout'
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: ProxyConfigController_SyncError
          message: 'ProxyConfigControllerDegraded: failed to reach endpoint("https://oauth-openshift.apps.$domain/healthz") missing in NO_PROXY(".cluster.local,.svc") with error: proxyconnect tcp: dial tcp 192.0.2.8:3128: i/o timeout'
    - *edgeProxy

- name: a broken bundle leaves the wildcard untrusted
  cause: trusted-ca-bundle-invalid
  fact: signed by unknown authority
  resources:
    - *canary
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: ClusterOperatorsDegraded
          message: Cluster operators authentication, ingress are degraded
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate signed by unknown authority"
    - *edgeCustomCert
    - { kind: Proxy, name: cluster, spec: { trustedCA: { name: corp-roots } } }
    - { kind: ConfigMap, namespace: openshift-config, name: corp-roots, data: { ca.crt: text } }

- name: OVN keeps an API server from starting
  cause: pod-sandbox-ovn-timeout
  fact: waiting for OVS port binding
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: ClusterOperatorDegraded
          message: Cluster operator openshift-apiserver is degraded
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver (2 containers are waiting in pending apiserver-6b5d-w8n4c pod)"
    - <<: *edgeCreating
      namespace: openshift-apiserver
      like: apiserver-*
      name: apiserver-6b5d-w8n4c
      spec: { nodeName: $master0 }
  events:
    - <<: *edgeSandbox
      object: Pod/openshift-apiserver/apiserver-6b5d-w8n4c
      message: "failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed)"

- name: the resolver is down, and lookups time out
  cause: dns-upstream-failing
  fact: 192.0.2.53:53
  logs:
    openshift-dns/dns-default-*/dns:
      - <<: *edgeLookup
        text: "[ERROR] plugin/errors: 2 oauth-openshift.apps.$domain. A: read udp 10.128.2.4:4${n}->192.0.2.53:53: i/o timeout"
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'

- name: routers crash, and routes are dropped
  cause: pod-crashloop
  fact: [router, CrashLoopBackOff | keeps crashing | crashloop]
  resources:
    - *appsDown
    - *canary
    - { <<: *edgeRouter, conditions: [*notReady], status: { containerStatuses: [*crashing] } }

- name: a wrong clock is no expired certificate
  cause: node-clock-skew
  fact: is before
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate has expired or is not yet valid: current time ${now-1m} is before ${now+3h}"

- name: an override keeps an update from starting
  cause: component-unmanaged
  fact: ClusterVersionOverridesSet
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          reason: PreconditionChecks
          message: 'Preconditions failed for payload loaded version="4.8.40": Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet"'
    - <<: *edgeVersion
      spec:
        desiredUpdate: { version: 4.8.40 }
        overrides:
          - kind: Deployment
            group: apps
            namespace: openshift-monitoring
            name: cluster-monitoring-operator
            unmanaged: true

- name: the cloud gives no record, and an update waits
  cause: ingress-cloud-provisioning-failed
  fact: FailedZones
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: ClusterOperatorNotAvailable
          message: Cluster operator console is not available
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): dial tcp: lookup console-openshift-console.apps.$domain on 172.30.0.10:53: no such host"
    - <<: *edgeController
      conditions: [{ type: DNSReady, status: False, since: now-50m, reason: FailedZones }]
