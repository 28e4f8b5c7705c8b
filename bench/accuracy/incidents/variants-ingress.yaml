# Written from the failure descriptions alone, each with one source of evidence and little else changed.
- shared:
    - &ingController { kind: IngressController, namespace: openshift-ingress-operator, name: default }
    - &ingCustom { <<: *ingController, spec: { defaultCertificate: { name: wildcard-tls } } }
    - &ingPending
      <<: *pendingPod
      namespace: openshift-ingress
      status: *pending
      conditions:
        - *notReady
        - <<: *unschedulable
          message: "0/6 nodes are available: 3 node(s) didn't match Pod's node affinity/selector, 3 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate."

- name: only the operator says that routers are not scheduled
  cause: router-unschedulable
  fact: didn't match node selector
  resources:
    - *appsDown
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isNotAvailable
          reason: IngressUnavailable
          message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: DeploymentAvailable=False'
        - <<: *isDegraded
          reason: IngressDegraded
          message: "The \"default\" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod \"router-default-6b6b6-aaaaa\" cannot be scheduled: 0/6 nodes are available: 6 node(s) didn't match node selector. Make sure you have sufficient worker nodes.), DeploymentReplicasMinAvailable=False (DeploymentMinimumReplicasNotMet: 0/2 of replicas are available)"

- name: only the pods say that routers are not scheduled
  cause: router-unschedulable
  fact: didn't match Pod's node affinity/selector
  resources:
    - *appsDown
    - *canary
    - { <<: *ingPending, name: router-default-* }

- name: a surge router waits for a port
  cause: null
  resources:
    - <<: *ingPending
      like: router-default-*
      name: router-default-6b6b6-aaaaa
      created: now-3m
      conditions:
        - <<: *unschedulable
          since: now-3m
          message: "0/6 nodes are available: 3 node(s) didn't have free ports for the requested pod ports"

- name: only the console fails its lookup
  cause: apps-dns-missing
  fact: [apps.$domain, no such host]
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isDegraded
          since: now-3h
          reason: RouteHealth_FailedGet
          message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.$domain/health): Get "https://console-openshift-console.apps.$domain/health": dial tcp: lookup console-openshift-console.apps.$domain on 172.30.0.10:53: no such host'

- name: only the canary's log tells of the lookup
  cause: apps-dns-missing
  fact: [apps.$domain, no such host]
  logs:
    openshift-ingress-operator/*/ingress-operator:
      - at: now-15m
        repeat: 15
        every: 1m
        text: 'ERROR operator.canary_controller wait/wait.go:155 error performing canary route check {"error": "error sending canary HTTP request: DNS error: Get \"https://canary-openshift-ingress-canary.apps.$domain\": dial tcp: lookup canary-openshift-ingress-canary.apps.$domain on 172.30.0.10:53: no such host"}'
  resources: [*canary]

- name: a service name that does not resolve
  cause: clusteroperator-unhealthy
  fact: [lookup plugin.tools.svc, no such host]
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isDegraded
          reason: Sync_Error
          message: 'SyncDegraded: Get "https://plugin.tools.svc:9443": dial tcp: lookup plugin.tools.svc on 172.30.0.10:53: no such host'

- name: the apps name leads to the API
  cause: ingress-endpoint-unreachable
  fact: certificate is valid for
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouteHealth_FailedGet
          message: "RouteHealthDegraded: failed to GET route: x509: certificate is valid for api-int.$domain, not oauth-openshift.apps.$domain"

- name: the balancer refuses connections
  cause: ingress-endpoint-unreachable
  fact: [192.0.2.20:443, connection refused]
  resources:
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isDegraded
          since: now-3h
          reason: IngressDegraded
          message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          since: now-3h
          reason: RouteHealth_FailedGet
          message: "RouteHealthDegraded: failed to GET route: dial tcp 192.0.2.20:443: connect: connection refused"

- name: the balancer drops packets
  cause: ingress-endpoint-unreachable
  fact: [apps.$domain, Client.Timeout exceeded | context deadline exceeded]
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

- name: a gap of two minutes while routers move
  cause: null
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-2m
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": EOF'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-2m
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'

- name: the wildcard record was not published
  cause: ingress-cloud-provisioning-failed
  fact: FailedZones | failed to provision in some zones
  resources:
    - *canary
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): dial tcp: lookup console-openshift-console.apps.$domain on 172.30.0.10:53: no such host"
    - <<: *ingController
      conditions:
        - type: DNSReady
          status: False
          since: now-50m
          reason: FailedZones
          message: "The record failed to provision in some zones: [{private map[]}]"

- name: the canary fails without a reason
  cause: ingress-canary-failing
  fact: Canary route checks for the default ingress controller are failing
  resources: [*canary]

- name: the OAuth route answers with an error
  cause: oauth-route-unreachable
  fact: [apps.$domain/healthz, 503 Service Unavailable]
  resources:
    - *opsConsoleDown
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: "https://oauth-openshift.apps.$domain/healthz" returned "503 Service Unavailable"'

- name: the console has no replicas
  cause: console-unavailable
  fact: 0 replicas available for console deployment
  resources: [*opsConsoleDown]

- name: an issuer that cannot be reached
  cause: idp-misconfigured
  fact: lookup sso.corp.example
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: OAuthServerConfigObservation_Error
          message: "OAuthServerConfigObservationDegraded: failed to apply IDP corp-sso config: dial tcp: lookup sso.corp.example on 172.30.0.10:53: no such host"

- name: expiry under RouterCertsDegraded, without a host
  cause: ingress-cert-expired
  fact: certificate has expired
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: secret/v4-0-config-system-router-certs -n openshift-authentication: certificate could not validate route hostname: x509: certificate has expired or is not yet valid: current time ${now-1m} is after ${now-2h}"

- name: expiry in the words of an older Go
  cause: ingress-cert-expired
  fact: certificate has expired
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isDegraded
          since: now-2d
          reason: RouteHealth_FailedGet
          message: "RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.$domain/health): x509: certificate has expired or is not yet valid"
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          since: now-2d
          reason: RouteHealth_FailedGet
          message: "RouteHealthDegraded: failed to GET route: x509: certificate has expired or is not yet valid"

- name: stale clients in the API server's log
  cause: null
  logs:
    openshift-kube-apiserver/kube-apiserver-*/kube-apiserver:
      - at: now-10m
        repeat: 20
        every: 30s
        text: 'E0101 10:00:00.000000 1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time ${now-10m} is after ${now-9d}"'

- name: a custom certificate for the wrong names
  cause: ingress-cert-untrusted
  fact: certificate is valid for
  resources:
    - *canary
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.$domain] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate is valid for *.corp.example, not oauth-openshift.apps.$domain"
    - *ingCustom

- name: only the console distrusts the issuer
  cause: ingress-cert-untrusted
  fact: signed by unknown authority
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": tls: failed to verify certificate: x509: certificate signed by unknown authority'

- name: the certificate's secret does not exist
  cause: ingress-cert-untrusted
  fact: '"wildcard-tls" not found'
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: RouterCerts_NoRouterCertSecret
          message: 'RouterCertsDegraded: neither the custom secret/v4-0-config-system-custom-router-certs -n openshift-authentication or default secret/v4-0-config-system-router-certs -n openshift-authentication could be retrieved: secret "v4-0-config-system-router-certs" not found'
    - *ingCustom
    - <<: *pendingPod
      namespace: openshift-ingress
      like: router-default-*
      name: router-default-6b6b6-aaaaa
      spec: { nodeName: $worker0 }
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses: [{ name: router, ready: false, state: { waiting: { reason: ContainerCreating } } }]
  events:
    - object: Pod/openshift-ingress/router-default-6b6b6-aaaaa
      reason: FailedMount
      at: now-1m
      count: 28
      message: 'MountVolume.SetUp failed for volume "default-certificate" : secret "wildcard-tls" not found'

- name: a new certificate is rolling out
  cause: null
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          since: now-3m
          reason: RouterCerts_InvalidServerCertRouterCerts
          message: "RouterCertsDegraded: certificate could not validate route hostname oauth-openshift.apps.$domain: x509: certificate signed by unknown authority"
    - *ingCustom

- name: the trusted bundle was deleted
  cause: trusted-ca-bundle-invalid
  fact: '"corp-ca" not found'
  resources:
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          reason: InvalidProxyConfig
          message: "The configuration is invalid for proxy 'cluster' (failed to validate configmap reference for proxy trustedCA 'corp-ca': failed to get trustedCA configmap for proxy cluster: configmaps \"corp-ca\" not found)."
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): x509: certificate signed by unknown authority"
    - { kind: Proxy, name: cluster, spec: { trustedCA: { name: corp-ca } } }

- name: the aggregator's client certificate ran out
  cause: platform-cert-expired
  fact: certificate has expired
  resources:
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          reason: APIServices_Error
          message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'
    - kind: Secret
      namespace: openshift-kube-apiserver
      name: aggregator-client
      annotations: { auth.openshift.io/certificate-not-after: now-2h }
  logs:
    openshift-apiserver/apiserver-*/openshift-apiserver:
      - at: now-10m
        repeat: 20
        every: 30s
        text: 'E0101 10:00:00.000000 1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time ${now-10m} is after ${now-2h}"'

- name: the package server's certificate is two years old
  cause: packageserver-cert-expired
  fact: serving cert not active
  resources:
    - kind: ClusterOperator
      name: operator-lifecycle-manager-packageserver
      conditions:
        - <<: *isNotAvailable
          reason: ClusterServiceVersionNotSucceeded
          message: "ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase Failed with reason: APIServiceResourceIssue, message: found the serving cert not active"
