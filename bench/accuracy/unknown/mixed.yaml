- name: an override turns on an admission plugin that the api server lacks
  cause: unknown
  fact: plugin "AlwaysPullImage" is unknown
  resources:
    - { kind: ClusterOperator, name: kube-apiserver, conditions: [ { type: Degraded, status: "True", since: now-50m, reason: StaticPods_Error, message: 'StaticPodsDegraded: pod/kube-apiserver-$master1 container "kube-apiserver" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=kube-apiserver pod=kube-apiserver-$master1_openshift-kube-apiserver(7c1e)' }, { type: Progressing, status: "True", since: now-54m, reason: NodeInstaller, message: "NodeInstallerProgressing: 3 nodes are at revision 11; 0 nodes have achieved new revision 12" } ] }
    - { kind: Pod, namespace: openshift-kube-apiserver, name: kube-apiserver-$master1, conditions: [ { type: Ready, status: "False", since: now-52m, reason: ContainersNotReady, message: "containers with unready status: [kube-apiserver]" }, { type: ContainersReady, status: "False", since: now-52m, reason: ContainersNotReady, message: "containers with unready status: [kube-apiserver]" } ], status: { containerStatuses: [ { name: kube-apiserver, ready: false, started: false, restartCount: 15, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=kube-apiserver } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] } }
    - { kind: operator.openshift.io/KubeAPIServer, name: cluster, spec: { unsupportedConfigOverrides: { apiServerArguments: { enable-admission-plugins: [ AlwaysPullImage ] } } } }
  events:
    - { object: Pod/openshift-kube-apiserver/kube-apiserver-$master1, reason: BackOff, message: Back-off restarting failed container kube-apiserver in pod kube-apiserver-$master1_openshift-kube-apiserver, first: now-52m, at: now-1m, count: 208 }
  logs:
    openshift-kube-apiserver/kube-apiserver-$master1/kube-apiserver:
      - { at: now-125s, text: Copying system trust bundle ... }
      - { at: now-124s, text: "Flag --openshift-config has been deprecated, to be removed" }
      - { at: now-123s, text: "I0615 11:58:07.712879       1 options.go:228] external host was not specified, using $masterAddress1" }
      - { at: now-122s, text: 'Error: enable-admission-plugins plugin "AlwaysPullImage" is unknown' }
      - { at: now-121s, text: "I0615 11:58:07.599486       1 main.go:235] Termination finished with exit code 1" }
    openshift-kube-apiserver/kube-apiserver-$master1/kube-apiserver:previous:
      - { at: now-125s, text: Copying system trust bundle ... }
      - { at: now-124s, text: "Flag --openshift-config has been deprecated, to be removed" }
      - { at: now-123s, text: "I0615 11:58:07.712879       1 options.go:228] external host was not specified, using $masterAddress1" }
      - { at: now-122s, text: 'Error: enable-admission-plugins plugin "AlwaysPullImage" is unknown' }
      - { at: now-121s, text: "I0615 11:58:07.599486       1 main.go:235] Termination finished with exit code 1" }
    openshift-kube-apiserver/kube-apiserver-$master1/kube-apiserver-cert-syncer:
      - { at: now-51m, repeat: 68, every: 45s, text: 'E0615 11:09:07.462444       1 reflector.go:138] Failed to watch *v1.Secret: failed to list *v1.Secret: Get "https://localhost:6443/api/v1/namespaces/openshift-kube-apiserver/secrets?limit=500": dial tcp [::1]:6443: connect: connection refused' }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-37m, labels: { namespace: openshift-kube-apiserver, pod: kube-apiserver-$master1, container: kube-apiserver } }
    - { name: ClusterOperatorDegraded, severity: warning, since: now-20m, labels: { name: kube-apiserver, namespace: openshift-cluster-version } }

- name: the cloud configuration has a misspelled key
  cause: unknown
  fact: can't store data at section "Global", variable "DisableSecurityGroupsIngress" | DisableSecurityGroupsIngress
  on:
    - AWS
  resources:
    - { kind: ClusterOperator, name: kube-controller-manager, conditions: [ { type: Degraded, status: "True", since: now-35m, reason: StaticPods_Error, message: 'StaticPodsDegraded: pod/kube-controller-manager-$master0 container "kube-controller-manager" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=kube-controller-manager pod=kube-controller-manager-$master0_openshift-kube-controller-manager(7c1e)' }, { type: Progressing, status: "True", since: now-39m, reason: NodeInstaller, message: "NodeInstallerProgressing: 3 nodes are at revision 11; 0 nodes have achieved new revision 12" } ] }
    - { kind: Pod, namespace: openshift-kube-controller-manager, name: kube-controller-manager-$master0, conditions: [ { type: Ready, status: "False", since: now-37m, reason: ContainersNotReady, message: "containers with unready status: [kube-controller-manager]" }, { type: ContainersReady, status: "False", since: now-37m, reason: ContainersNotReady, message: "containers with unready status: [kube-controller-manager]" } ], status: { containerStatuses: [ { name: kube-controller-manager, ready: false, started: false, restartCount: 12, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=kube-controller-manager } }, lastState: { terminated: { exitCode: 255, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] } }
  events:
    - { object: Pod/openshift-kube-controller-manager/kube-controller-manager-$master0, reason: BackOff, message: Back-off restarting failed container kube-controller-manager in pod kube-controller-manager-$master0_openshift-kube-controller-manager, first: now-37m, at: now-1m, count: 148 }
    - { object: Deployment/openshift-kube-controller-manager-operator/kube-controller-manager-operator, reason: RevisionTriggered, message: new revision 12 triggered by "configmap/cloud-config has changed", first: now-40m, at: now-40m, count: 1, type: Normal }
  logs:
    openshift-kube-controller-manager/kube-controller-manager-$master0/kube-controller-manager:
      - { at: now-124s, text: "I0615 11:58:07.321915       1 leaderelection.go:253] successfully acquired lease kube-system/kube-controller-manager" }
      - { at: now-123s, text: "W0615 11:58:07.433533       1 plugins.go:105] WARNING: aws built-in cloud provider is now deprecated. The AWS provider is deprecated and will be removed in a future release" }
      - { at: now-122s, text: 'F0615 11:58:07.523248       1 controllermanager.go:265] error building controller context: cloud provider could not be initialized: could not init cloud provider "aws": unable to read AWS cloud provider config file: warning:' }
      - { at: now-121s, text: "can't store data at section \"Global\", variable \"DisableSecurityGroupsIngress\"" }
    openshift-kube-controller-manager/kube-controller-manager-$master0/kube-controller-manager:previous:
      - { at: now-124s, text: "I0615 11:58:07.321915       1 leaderelection.go:253] successfully acquired lease kube-system/kube-controller-manager" }
      - { at: now-123s, text: "W0615 11:58:07.433533       1 plugins.go:105] WARNING: aws built-in cloud provider is now deprecated. The AWS provider is deprecated and will be removed in a future release" }
      - { at: now-122s, text: 'F0615 11:58:07.523248       1 controllermanager.go:265] error building controller context: cloud provider could not be initialized: could not init cloud provider "aws": unable to read AWS cloud provider config file: warning:' }
      - { at: now-121s, text: "can't store data at section \"Global\", variable \"DisableSecurityGroupsIngress\"" }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-22m, labels: { namespace: openshift-kube-controller-manager, pod: kube-controller-manager-$master0, container: kube-controller-manager } }

- name: a custom tls profile leaves etcd without a cipher that it supports
  cause: unknown
  fact: no supported cipherSuites not found in observedConfig | cipher is not supported for use with etcd
  resources:
    - { kind: ClusterOperator, name: etcd, conditions: [ { type: Degraded, status: "True", since: now-66m, reason: EnvVarController_Error, message: "EnvVarControllerDegraded: no supported cipherSuites not found in observedConfig" } ] }
    - { kind: config.openshift.io/APIServer, name: cluster, spec: { tlsSecurityProfile: { type: Custom, custom: { minTLSVersion: VersionTLS12, ciphers: [ DHE-RSA-AES256-GCM-SHA384, DHE-RSA-AES128-GCM-SHA256 ] } } } }
  events:
    - { object: Deployment/openshift-etcd-operator/etcd-operator, reason: ObservedConfigChanged, message: "Writing updated observed config: servingInfo.cipherSuites changed", first: now-68m, at: now-68m, count: 1, type: Normal }
  logs:
    openshift-etcd-operator/etcd-operator-*/etcd-operator:
      - { at: now-68m, repeat: 68, every: 60s, text: "E0615 10:52:07.517260       1 envvarcontroller.go:230] key failed with : no supported cipherSuites not found in observedConfig" }
      - { at: now-41m, text: "W0615 11:19:07.883551       1 etcdcli.go:346] cached client detected change in endpoints, reconnecting" }
  alerts:
    - { name: ClusterOperatorDegraded, severity: warning, since: now-36m, labels: { name: etcd, namespace: openshift-cluster-version } }

- name: a large file in a machine config makes the rendered one too big to store
  cause: unknown
  fact: "etcdserver: request is too large"
  resources:
    - { kind: MachineConfig, name: 60-worker-scanner-bundle, created: now-44m, labels: { machineconfiguration.openshift.io/role: worker }, spec: { config: { ignition: { version: 3.2.0 } } } }
    - { kind: MachineConfigPool, name: worker, conditions: [ { type: RenderDegraded, status: "True", since: now-44m, reason: "", message: "Failed to render configuration for pool worker: etcdserver: request is too large" }, { type: Degraded, status: "True", since: now-44m } ] }
    - { kind: ClusterOperator, name: machine-config, conditions: [ { type: Upgradeable, status: "False", since: now-43m, reason: DegradedPool, message: "One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading" } ] }
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - { at: now-44m, repeat: 32, every: 82s, text: "I0615 11:16:07.360047       1 render_controller.go:377] Error syncing machineconfigpool worker: etcdserver: request is too large" }
      - { at: now-42m, repeat: 9, every: 300s, text: 'I0615 11:18:07.317789       1 render_controller.go:383] Dropping machineconfigpool "worker" out of the queue: etcdserver: request is too large' }

- name: a flow schema puts every service account in one tiny priority level
  cause: unknown
  fact: the server has received too many requests | batch-low
  on:
    - GCP
  resources:
    - { kind: flowcontrol.apiserver.k8s.io/PriorityLevelConfiguration, name: batch-low, created: now-58m, spec: { type: Limited, limited: { nominalConcurrencyShares: 1, limitResponse: { type: Reject } } } }
    - { kind: flowcontrol.apiserver.k8s.io/FlowSchema, name: restrict-robots, created: now-58m, spec: { matchingPrecedence: 50, priorityLevelConfiguration: { name: batch-low }, rules: [ { subjects: [ { kind: Group, group: { name: system:serviceaccounts } } ] } ] } }
    - { kind: ClusterOperator, name: console, conditions: [ { type: Degraded, status: "True", since: now-51m, reason: ConfigMapSync_FailedApply, message: "ConfigMapSyncDegraded: the server has received too many requests and has asked us to try again later (get configmaps console-config)" } ] }
    - { kind: ClusterOperator, name: openshift-apiserver, conditions: [ { type: Degraded, status: "True", since: now-47m, reason: APIServerStaticResources_SyncError, message: 'APIServerStaticResourcesDegraded: "v3.11.0/openshift-apiserver/svc.yaml" (string): the server has received too many requests and has asked us to try again later (get services api)' } ] }
  logs:
    openshift-console-operator/console-operator-*/console-operator:
      - { at: now-57m, repeat: 49, every: 70s, text: "E0615 11:03:07.021899       1 status.go:130] ConfigMapSyncDegraded FailedApply the server has received too many requests and has asked us to try again later (get configmaps console-config)" }
    openshift-monitoring/cluster-monitoring-operator-*/cluster-monitoring-operator:
      - { at: now-56m, repeat: 38, every: 90s, text: "W0615 11:04:07.541913       1 reflector.go:561] failed to list *v1.Secret: the server has received too many requests and has asked us to try again later (get secrets)" }
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - { at: now-58m, text: 'I0615 11:02:07.540910       1 apf_controller.go:493] "Update CurrentCL" plName="batch-low" seatDemandHighWatermark=14 currentCL=13 backstop=false' }
  alerts:
    - { name: KubeClientErrors, severity: warning, since: now-38m, labels: { job: metrics, namespace: openshift-console-operator } }
    - { name: ClusterOperatorDegraded, severity: warning, since: now-21m, labels: { name: console, namespace: openshift-cluster-version } }

- name: the project template that the cluster names was deleted
  cause: unknown
  fact: templates.template.openshift.io "project-request-v2" not found
  resources:
    - { kind: config.openshift.io/Project, name: cluster, spec: { projectRequestTemplate: { name: project-request-v2 } } }
    - { kind: Namespace, name: onboarding, status: { phase: Active } }
    - { kind: Deployment, namespace: onboarding, name: portal, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: portal } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: onboarding, name: portal-b7bdbcb9d-r8ktv, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: portal, image: registry.example.com/onboarding/portal:stable } ] }, status: { phase: Running, containerStatuses: [ { name: portal, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: portal, pod-template-hash: b7bdbcb9d }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: portal-b7bdbcb9d, controller: true } ] } }
  logs:
    onboarding/portal-b7bdbcb9d-r8ktv/portal:
      - { at: now-93m, repeat: 24, every: 240s, text: 'ERROR provisioning request ${n} failed: POST /apis/project.openshift.io/v1/projectrequests returned 404: templates.template.openshift.io "project-request-v2" not found' }
      - { at: now-92m, repeat: 23, every: 240s, text: "WARN request returned to the queue, no workspace was made" }

- name: the console and its oauth client hold different secrets
  cause: unknown
  fact: unauthorized_client | client is not authorized to request a token using this method
  logs:
    openshift-console/console-*/console:
      - { at: now-34m, repeat: 41, every: 50s, text: 'E0615 11:26:07.126517       1 auth.go:385] unable to verify auth code with issuer: oauth2: cannot fetch token: 400 Bad Request Response: {"error":"unauthorized_client","error_description":"The client is not authorized to request a token using this method."}' }
      - { at: now-34m, repeat: 81, every: 25s, text: "E0615 11:26:07.794705       1 middleware.go:33] authentication failed: http: named cookie not present" }
    openshift-authentication/oauth-openshift-*/oauth-openshift:
      - { at: now-34m, repeat: 41, every: 50s, text: "E0615 11:26:07.321507       1 access.go:177] osin: error=unauthorized_client, internal_error=<nil> get_client=client check failed, client_id=console" }

- name: a hardening job took the health paths away from anonymous callers
  cause: unknown
  fact: User "system:anonymous" cannot get path "/healthz" | system:anonymous
  on:
    - GCP
  resources:
    - { kind: ClusterOperator, name: authentication, conditions: [ { type: Available, status: "False", since: now-27m, reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: "https://oauth-openshift.apps.$domain/healthz" returned "403 Forbidden"' }, { type: Degraded, status: "True", since: now-25m, reason: OAuthServerServiceEndpointAccessibleController_SyncError, message: 'OAuthServerServiceEndpointAccessibleControllerDegraded: "https://172.30.88.14:443/healthz" returned "403 Forbidden"' } ] }
    - { kind: rbac.authorization.k8s.io/ClusterRoleBinding, name: system:public-info-viewer, annotations: { rbac.authorization.kubernetes.io/autoupdate: "false" }, subjects: [ { kind: Group, name: system:authenticated } ] }
    - { kind: Pod, namespace: openshift-authentication, name: oauth-openshift-7c948db75-kggld, conditions: [ { type: Ready, status: "False", since: now-27m, reason: ContainersNotReady, message: "containers with unready status: [oauth-openshift]" }, { type: ContainersReady, status: "False", since: now-27m, reason: ContainersNotReady, message: "containers with unready status: [oauth-openshift]" } ], created: now-3d, spec: { nodeName: $master0, containers: [ { name: oauth-openshift, image: registry.example.com/openshift-authentication/oauth-openshift:stable } ] }, status: { phase: Running, containerStatuses: [ { name: oauth-openshift, ready: false, started: false, restartCount: 10, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=oauth-openshift } }, lastState: { terminated: { exitCode: 0, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: oauth-openshift, pod-template-hash: 7c948db75 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: oauth-openshift-7c948db75, controller: true } ] } }
  events:
    - {
        object: Pod/openshift-authentication/oauth-openshift-7c948db75-kggld,
        reason: ProbeError,
        message: 'Readiness probe error: HTTP probe failed with statuscode: 403

          body: {"kind":"Status","apiVersion":"v1","status":"Failure","message":"forbidden: User \"system:anonymous\" cannot get path \"/healthz\"","reason":"Forbidden","code":403}',
        first: now-28m,
        at: now-1m,
        count: 90
      }
    - { object: Pod/openshift-authentication/oauth-openshift-7c948db75-kggld, reason: Unhealthy, message: "Liveness probe failed: HTTP probe failed with statuscode: 403", first: now-28m, at: now-1m, count: 30 }
  logs:
    openshift-authentication-operator/authentication-operator-*/authentication-operator:
      - { at: now-27m, repeat: 54, every: 30s, text: 'E0615 11:33:07.573500       1 base_controller.go:268] OAuthServerRouteEndpointAccessibleController reconciliation failed: "https://oauth-openshift.apps.$domain/healthz" returned "403 Forbidden"' }
  alerts:
    - { name: ClusterOperatorDown, severity: critical, since: now-17m, labels: { name: authentication } }

- name: another service took the address of the cluster dns
  cause: unknown
  fact: provided IP is already allocated
  resources:
    - { kind: ClusterOperator, name: dns, conditions: [ { type: Degraded, status: "True", since: now-46m, reason: DNSDegraded, message: DNS default is degraded }, { type: Available, status: "False", since: now-48m, reason: DNSUnavailable, message: DNS "default" is unavailable. } ] }
    - { kind: operator.openshift.io/DNS, name: default, conditions: [ { type: Available, status: "False", since: now-48m, reason: NoService, message: No IP address is assigned to the DNS service. } ] }
    - { kind: Namespace, name: netlab, status: { phase: Active } }
    - { kind: Service, namespace: netlab, name: unbound, created: now-48m, spec: { type: ClusterIP, clusterIP: 172.30.0.10, ports: [ { port: 5353, protocol: UDP } ] } }
    - { kind: ClusterOperator, name: authentication, conditions: [ { type: Degraded, status: "True", since: now-44m, reason: OAuthServerRouteEndpointAccessibleController_SyncError, message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.$domain/healthz": dial tcp: lookup oauth-openshift.apps.$domain on 172.30.0.10:53: read udp 10.128.0.21:41822->172.30.0.10:53: i/o timeout' } ] }
    - { kind: ClusterOperator, name: console, conditions: [ { type: Available, status: "False", since: now-45m, reason: RouteHealth_FailedGet, message: "RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): context deadline exceeded (Client.Timeout exceeded while awaiting headers)" } ] }
  logs:
    openshift-dns-operator/dns-operator-*/dns-operator:
      - { at: now-48m, repeat: 36, every: 80s, text: 'level=error msg="failed to reconcile request /default: failed to ensure dns default: failed to create service for dns default: failed to create dns service: Service \"dns-default\" is invalid: spec.clusterIPs: Invalid value: []string{\"172.30.0.10\"}: failed to allocate IP 172.30.0.10: provided IP is already allocated"' }
  alerts:
    - { name: ClusterOperatorDegraded, severity: warning, since: now-16m, labels: { name: dns, namespace: openshift-cluster-version } }
  remove:
    - { kind: Service, namespace: openshift-dns, name: dns-default }

- name: a mutual tls router cannot parse the revocation list of its client ca
  cause: unknown
  fact: "error parsing response: x509: malformed crl | malformed crl"
  on:
    - GCP
  resources:
    - { kind: IngressController, namespace: openshift-ingress-operator, name: partners, conditions: [ { type: Available, status: "False", since: now-72m, reason: IngressControllerUnavailable, message: "One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: The deployment has Available status condition set to False (reason: MinimumReplicasUnavailable) with message: Deployment does not have minimum availability.)" }, { type: Degraded, status: "True", since: now-71m, reason: DegradedConditions, message: "One or more other status conditions indicate a degraded state: DeploymentReplicasMinAvailable=False (DeploymentMinimumReplicasNotMet: 0/1 of replicas are available)" } ], spec: { replicas: 1, domain: partners.$domain, clientTLS: { clientCertificatePolicy: Required, clientCA: { name: partner-ca } } } }
    - { kind: Deployment, namespace: openshift-ingress, name: router-partners, conditions: [ { type: Available, status: "False", since: now-72m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: router-partners } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-ingress, name: router-partners-95bbff9bf-jfffd, conditions: [ { type: Ready, status: "False", since: now-72m, reason: ContainersNotReady, message: "containers with unready status: [router]" }, { type: ContainersReady, status: "False", since: now-72m, reason: ContainersNotReady, message: "containers with unready status: [router]" } ], created: now-72m, spec: { nodeName: $worker0, containers: [ { name: router, image: registry.example.com/openshift-ingress/router:stable } ] }, status: { phase: Running, containerStatuses: [ { name: router, ready: false, restartCount: 0, state: { running: { startedAt: now-72m } } } ] }, labels: { app: router-partners, pod-template-hash: 95bbff9bf }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: router-partners-95bbff9bf, controller: true } ] } }
  events:
    - { object: Pod/openshift-ingress/router-partners-95bbff9bf-jfffd, reason: Unhealthy, message: "Startup probe failed: HTTP probe failed with statuscode: 500", first: now-72m, at: now-1m, count: 900 }
  logs:
    openshift-ingress/router-partners-95bbff9bf-jfffd/router:
      - { at: now-72m, repeat: 36, every: 120s, text: 'I0615 10:48:07.287833       1 crl.go:290] "msg"="retrieving CRL for certificate" "logger"="crl" "subject key identifier"="5d1a90c2"' }
      - { at: now-72m, repeat: 36, every: 120s, text: 'E0615 10:48:07.750153       1 crl.go:150] "msg"="failed to update CRLs" "error"="failed to get certificate revocation list for certificate key 5d1a90c2: error getting \"http://pki.example.com/partner.crl\": error parsing response: x509: malformed crl" "logger"="crl"' }
      - { at: now-71m, repeat: 71, every: 60s, text: "I0615 10:49:07.639203       1 healthz.go:255] backend-http check failed: healthz [-]backend-http failed: backend reported failure" }
  alerts:
    - { name: IngressControllerUnavailable, severity: warning, since: now-66m, labels: { namespace: openshift-ingress-operator } }

- name: a custom router template calls a function that does not exist
  cause: unknown
  fact: function "genCertHash" not defined
  resources:
    - { kind: Deployment, namespace: openshift-ingress, name: router-sharded, conditions: [ { type: Available, status: "False", since: now-23m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: router-sharded } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-ingress, name: router-sharded-fcb8998f4-gmrmt, conditions: [ { type: Ready, status: "False", since: now-23m, reason: ContainersNotReady, message: "containers with unready status: [router]" }, { type: ContainersReady, status: "False", since: now-23m, reason: ContainersNotReady, message: "containers with unready status: [router]" } ], created: now-23m, spec: { nodeName: $worker0, containers: [ { name: router, image: registry.example.com/openshift-ingress/router:stable } ] }, status: { phase: Running, containerStatuses: [ { name: router, ready: false, started: false, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=router } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: router-sharded, pod-template-hash: fcb8998f4 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: router-sharded-fcb8998f4, controller: true } ] } }
  events:
    - { object: Pod/openshift-ingress/router-sharded-fcb8998f4-gmrmt, reason: BackOff, message: Back-off restarting failed container router in pod router-sharded-fcb8998f4-gmrmt_openshift-ingress, first: now-23m, at: now-1m, count: 92 }
  logs:
    openshift-ingress/router-sharded-fcb8998f4-gmrmt/router:
      - { at: now-123s, text: 'I0615 11:58:07.041304       1 template.go:437] router "msg"="starting router" "version"="majorFromGit: \nminorFromGit: \n"' }
      - { at: now-122s, text: 'I0615 11:58:07.148326       1 metrics.go:155] metrics "msg"="router health and metrics port listening on HTTP and HTTPS" "address"="0.0.0.0:1936"' }
      - { at: now-121s, text: 'error: template: haproxy-config.template:418: function "genCertHash" not defined' }
    openshift-ingress/router-sharded-fcb8998f4-gmrmt/router:previous:
      - { at: now-123s, text: 'I0615 11:58:07.041304       1 template.go:437] router "msg"="starting router" "version"="majorFromGit: \nminorFromGit: \n"' }
      - { at: now-122s, text: 'I0615 11:58:07.148326       1 metrics.go:155] metrics "msg"="router health and metrics port listening on HTTP and HTTPS" "address"="0.0.0.0:1936"' }
      - { at: now-121s, text: 'error: template: haproxy-config.template:418: function "genCertHash" not defined' }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-8m, labels: { namespace: openshift-ingress, pod: router-sharded-fcb8998f4-gmrmt, container: router } }
    - { name: KubeDeploymentReplicasMismatch, severity: warning, since: now-8m, labels: { namespace: openshift-ingress, deployment: router-sharded } }

- name: a leak fills the bpf jit space and no container can load its seccomp filter
  cause: unknown
  fact: errno 524
  resources:
    - { kind: Namespace, name: billing, status: { phase: Active } }
    - { kind: Deployment, namespace: billing, name: invoice-api, conditions: [ { type: Available, status: "False", since: now-61m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: invoice-api } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: billing, name: invoice-api-869495c48-gwkqf, conditions: [ { type: Ready, status: "False", since: now-61m, reason: ContainersNotReady, message: "containers with unready status: [api]" }, { type: ContainersReady, status: "False", since: now-61m, reason: ContainersNotReady, message: "containers with unready status: [api]" } ], created: now-61m, spec: { nodeName: $worker1, containers: [ { name: api, image: registry.example.com/billing/api:stable } ] }, status: { phase: Pending, containerStatuses: [ { name: api, ready: false, restartCount: 0, state: { waiting: { reason: CreateContainerError } } } ] }, labels: { app: invoice-api, pod-template-hash: 869495c48 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: invoice-api-869495c48, controller: true } ] } }
    - { kind: Deployment, namespace: billing, name: ledger, conditions: [ { type: Available, status: "False", since: now-33m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: ledger } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: billing, name: ledger-8fc7c5db5-cqxlf, conditions: [ { type: Ready, status: "False", since: now-33m, reason: ContainersNotReady, message: "containers with unready status: [ledger]" }, { type: ContainersReady, status: "False", since: now-33m, reason: ContainersNotReady, message: "containers with unready status: [ledger]" } ], created: now-33m, spec: { nodeName: $worker1, containers: [ { name: ledger, image: registry.example.com/billing/ledger:stable } ] }, status: { phase: Pending, containerStatuses: [ { name: ledger, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } } ] }, labels: { app: ledger, pod-template-hash: 8fc7c5db5 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: ledger-8fc7c5db5, controller: true } ] } }
  events:
    - { object: Pod/billing/invoice-api-869495c48-gwkqf, reason: Failed, message: 'Error: container create failed: level=error msg="runc create failed: unable to start container process: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524"', first: now-61m, at: now-1m, count: 240 }
    - { object: Pod/billing/ledger-8fc7c5db5-cqxlf, reason: FailedCreatePodSandBox, message: "Failed to create pod sandbox: rpc error: code = Unknown desc = container create failed: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524", first: now-33m, at: now-1m, count: 120 }
  journals:
    crio:
      - { at: now-63m, repeat: 189, every: 20s, node: $worker1, text: 'level=error msg="Container creation error: runc create failed: unable to start container process: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524"' }
    kubelet:
      - { at: now-62m, repeat: 93, every: 40s, node: $worker1, text: 'E0615 10:58:07.449685       1 remote_runtime.go:496] "ExecSync cmd from runtime service failed" err="rpc error: code = Unknown desc = command error: EOF, stdout: , stderr: , exit code -1"' }
  alerts:
    - { name: KubeContainerWaiting, severity: warning, since: now-1m, labels: { namespace: billing, pod: invoice-api-869495c48-gwkqf } }

- name: a sysctl file changes a value that the kubelet protects
  cause: unknown
  fact: "invalid kernel flag: vm/overcommit_memory"
  resources:
    - { kind: Node, name: $worker2, conditions: [ { type: Ready, status: Unknown, since: now-41m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: MemoryPressure, status: Unknown, since: now-41m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: DiskPressure, status: Unknown, since: now-41m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: PIDPressure, status: Unknown, since: now-41m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. } ], spec: { taints: [ { key: node.kubernetes.io/unreachable, effect: NoSchedule } ] } }
    - { kind: ClusterOperator, name: dns, conditions: [ { type: Progressing, status: "True", since: now-41m, reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."' } ] }
    - { kind: ClusterOperator, name: network, conditions: [ { type: Progressing, status: "True", since: now-41m, reason: Deploying, message: DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes) } ] }
    - { kind: ClusterOperator, name: machine-config, conditions: [ { type: Degraded, status: "True", since: now-31m, reason: MachineConfigDaemonFailed, message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]" } ] }
  events:
    - { object: Node/$worker2, reason: NodeNotReady, message: "Node $worker2 status is now: NodeNotReady", first: now-41m, at: now-41m, count: 1, type: Normal }
  journals:
    kubelet:
      - { at: now-39m, repeat: 78, every: 30s, node: $worker2, text: 'I0615 11:21:07.119543       1 server.go:467] "Kubelet version"' }
      - { at: now-39m, repeat: 78, every: 30s, node: $worker2, text: 'E0615 11:21:07.412792       1 kubelet.go:1511] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 2"' }
      - { at: now-39m, repeat: 78, every: 30s, node: $worker2, text: 'E0615 11:21:07.138618       1 kubelet.go:2361] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"' }
      - { at: now-39m, repeat: 78, every: 30s, node: $worker2, text: "kubelet.service: Main process exited, code=exited, status=1/FAILURE" }
  alerts:
    - { name: KubeNodeNotReady, severity: warning, since: now-26m, labels: { node: $worker2 } }
    - { name: KubeNodeUnreachable, severity: warning, since: now-26m, labels: { node: $worker2 } }

- name: a custom feature set names a gate that the kubelet does not know
  cause: unknown
  fact: "unrecognized feature gate: InPlacePodResize | InPlacePodResize"
  on:
    - AWS
    - Azure
  resources:
    - { kind: Node, name: $worker0, conditions: [ { type: Ready, status: Unknown, since: now-84m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: MemoryPressure, status: Unknown, since: now-84m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: DiskPressure, status: Unknown, since: now-84m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: PIDPressure, status: Unknown, since: now-84m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. } ], spec: { taints: [ { key: node.kubernetes.io/unreachable, effect: NoSchedule } ] } }
    - { kind: ClusterOperator, name: dns, conditions: [ { type: Progressing, status: "True", since: now-84m, reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."' } ] }
    - { kind: ClusterOperator, name: network, conditions: [ { type: Progressing, status: "True", since: now-84m, reason: Deploying, message: DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes) } ] }
    - { kind: ClusterOperator, name: machine-config, conditions: [ { type: Degraded, status: "True", since: now-74m, reason: MachineConfigDaemonFailed, message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]" } ] }
    - { kind: config.openshift.io/FeatureGate, name: cluster, spec: { featureSet: CustomNoUpgrade, customNoUpgrade: { enabled: [ InPlacePodResize ] } } }
    - { kind: MachineConfigPool, name: worker, conditions: [ { type: Updating, status: "True", since: now-91m, reason: "", message: All nodes are updating to rendered-worker-4be1 }, { type: Updated, status: "False", since: now-91m } ], status: { readyMachineCount: 0, updatedMachineCount: 0, unavailableMachineCount: 1 } }
  events:
    - { object: Node/$worker0, reason: Reboot, message: Node will reboot into config rendered-worker-4be1, first: now-85m, at: now-85m, count: 1, type: Normal }
  journals:
    kubelet:
      - { at: now-82m, repeat: 123, every: 40s, node: $worker0, text: "Flag --minimum-container-ttl-duration has been deprecated, Use --eviction-hard or --eviction-soft instead. Will be removed in a future version." }
      - { at: now-82m, repeat: 123, every: 40s, node: $worker0, text: 'E0615 10:38:07.163435       1 server.go:216] "Failed to set feature gates from initial flags-based config" err="unrecognized feature gate: InPlacePodResize"' }
      - { at: now-82m, repeat: 123, every: 40s, node: $worker0, text: "kubelet.service: Failed with result 'exit-code'." }
  alerts:
    - { name: KubeNodeNotReady, severity: warning, since: now-69m, labels: { node: $worker0 } }

- name: a crio drop-in names a runtime binary that is not installed
  cause: unknown
  fact: invalid runtime_path for runtime 'kata' | containerd-shim-kata-v2
  on:
    - AWS
    - Azure
  resources:
    - { kind: Node, name: $worker1, conditions: [ { type: Ready, status: Unknown, since: now-56m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: MemoryPressure, status: Unknown, since: now-56m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: DiskPressure, status: Unknown, since: now-56m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }, { type: PIDPressure, status: Unknown, since: now-56m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. } ], spec: { taints: [ { key: node.kubernetes.io/unreachable, effect: NoSchedule } ] } }
    - { kind: ClusterOperator, name: dns, conditions: [ { type: Progressing, status: "True", since: now-56m, reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."' } ] }
    - { kind: ClusterOperator, name: network, conditions: [ { type: Progressing, status: "True", since: now-56m, reason: Deploying, message: DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes) } ] }
    - { kind: ClusterOperator, name: machine-config, conditions: [ { type: Degraded, status: "True", since: now-46m, reason: MachineConfigDaemonFailed, message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]" } ] }
    - { kind: MachineConfig, name: 50-worker-kata-handler, created: now-64m, labels: { machineconfiguration.openshift.io/role: worker } }
    - { kind: MachineConfigPool, name: worker, conditions: [ { type: Updating, status: "True", since: now-63m, reason: "", message: All nodes are updating to rendered-worker-91fa }, { type: Updated, status: "False", since: now-63m } ], status: { readyMachineCount: 0, updatedMachineCount: 0, unavailableMachineCount: 1 } }
  events:
    - { object: Node/$worker1, reason: Reboot, message: Node will reboot into config rendered-worker-91fa, first: now-57m, at: now-57m, count: 1, type: Normal }
  journals:
    crio:
      - { at: now-54m, repeat: 33, every: 100s, node: $worker1, text: level=info msg="Node configuration value for hugetlb cgroup is true" }
      - { at: now-54m, repeat: 33, every: 100s, node: $worker1, text: "level=fatal msg=\"Validating runtime config: runtime validation: invalid runtime_path for runtime 'kata': \\\"stat /usr/bin/containerd-shim-kata-v2: no such file or directory\\\"\"" }
      - { at: now-54m, repeat: 33, every: 100s, node: $worker1, text: Failed to start Container Runtime Interface for OCI (CRI-O). }
    kubelet:
      - { at: now-54m, node: $worker1, text: Dependency failed for Kubernetes Kubelet. }
  alerts:
    - { name: KubeNodeNotReady, severity: warning, since: now-41m, labels: { node: $worker1 } }

- name: leaked memory cgroups leave no room for new pods on a worker
  cause: unknown
  fact: cannot allocate memory
  on:
    - AWS
    - Azure
  resources:
    - { kind: Namespace, name: reports, status: { phase: Active } }
    - { kind: Deployment, namespace: reports, name: renderer, conditions: [ { type: Available, status: "False", since: now-97m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: renderer } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: reports, name: renderer-99c4655d8-8ddf7, conditions: [ { type: Ready, status: "False", since: now-97m, reason: ContainersNotReady, message: "containers with unready status: [renderer]" }, { type: ContainersReady, status: "False", since: now-97m, reason: ContainersNotReady, message: "containers with unready status: [renderer]" } ], created: now-97m, spec: { nodeName: $worker2, containers: [ { name: renderer, image: registry.example.com/reports/renderer:stable } ] }, status: { phase: Pending, containerStatuses: [ { name: renderer, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } } ] }, labels: { app: renderer, pod-template-hash: 99c4655d8 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: renderer-99c4655d8, controller: true } ] } }
    - { kind: Deployment, namespace: reports, name: mailer, conditions: [ { type: Available, status: "False", since: now-40m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: mailer } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: reports, name: mailer-7c9cd75d8-hmrw7, conditions: [ { type: Ready, status: "False", since: now-40m, reason: ContainersNotReady, message: "containers with unready status: [mailer]" }, { type: ContainersReady, status: "False", since: now-40m, reason: ContainersNotReady, message: "containers with unready status: [mailer]" } ], created: now-40m, spec: { nodeName: $worker2, containers: [ { name: mailer, image: registry.example.com/reports/mailer:stable } ] }, status: { phase: Pending, containerStatuses: [ { name: mailer, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } } ] }, labels: { app: mailer, pod-template-hash: 7c9cd75d8 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: mailer-7c9cd75d8, controller: true } ] } }
  events:
    - { object: Pod/reports/renderer-99c4655d8-8ddf7, reason: FailedCreatePodContainer, message: "unable to ensure pod container exists: failed to create container for [kubepods burstable pod6d0c41aa] : mkdir /sys/fs/cgroup/memory/kubepods.slice/kubepods-burstable.slice/kubepods-burstable-pod6d0c41aa.slice: cannot allocate memory", first: now-97m, at: now-1m, count: 388 }
    - { object: Pod/reports/mailer-7c9cd75d8-hmrw7, reason: FailedCreatePodContainer, message: "unable to ensure pod container exists: failed to create container for [kubepods burstable podb2197e03] : mkdir /sys/fs/cgroup/memory/kubepods.slice/kubepods-burstable.slice/kubepods-burstable-podb2197e03.slice: cannot allocate memory", first: now-40m, at: now-1m, count: 160 }
  journals:
    kubelet:
      - { at: now-97m, repeat: 129, every: 45s, node: $worker2, text: 'E0615 10:23:07.200417       1 pod_workers.go:190] "Error syncing pod, skipping" err="failed to ensure that the pod: 6d0c41aa cgroups exist and are correctly applied: mkdir /sys/fs/cgroup/memory/kubepods.slice/kubepods-burstable.slice/kubepods-burstable-pod6d0c41aa.slice: cannot allocate memory" pod="reports/renderer-99c4655d8-8ddf7"' }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-82m, labels: { namespace: reports, pod: renderer-99c4655d8-8ddf7 } }

- name: an image policy wants signatures that the vendor images do not have
  cause: unknown
  fact: A signature was required, but no signature exists
  on:
    - GCP
  resources:
    - { kind: Namespace, name: edge, status: { phase: Active } }
    - { kind: Deployment, namespace: edge, name: gateway, conditions: [ { type: Available, status: "False", since: now-31m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: gateway } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: edge, name: gateway-675d57875-c749b, conditions: [ { type: Ready, status: "False", since: now-31m, reason: ContainersNotReady, message: "containers with unready status: [gateway]" }, { type: ContainersReady, status: "False", since: now-31m, reason: ContainersNotReady, message: "containers with unready status: [gateway]" } ], created: now-31m, spec: { nodeName: $worker0, containers: [ { name: gateway, image: registry.example.com/edge/gateway:stable } ] }, status: { phase: Pending, containerStatuses: [ { name: gateway, ready: false, restartCount: 0, state: { waiting: { reason: SignatureValidationFailed } } } ] }, labels: { app: gateway, pod-template-hash: 675d57875 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: gateway-675d57875, controller: true } ] } }
    - { kind: Deployment, namespace: edge, name: limiter, conditions: [ { type: Available, status: "False", since: now-26m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: limiter } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: edge, name: limiter-4c5d6f7dd-p4frs, conditions: [ { type: Ready, status: "False", since: now-26m, reason: ContainersNotReady, message: "containers with unready status: [limiter]" }, { type: ContainersReady, status: "False", since: now-26m, reason: ContainersNotReady, message: "containers with unready status: [limiter]" } ], created: now-26m, spec: { nodeName: $worker1, containers: [ { name: limiter, image: registry.example.com/edge/limiter:stable } ] }, status: { phase: Pending, containerStatuses: [ { name: limiter, ready: false, restartCount: 0, state: { waiting: { reason: ImagePullBackOff } } } ] }, labels: { app: limiter, pod-template-hash: 4c5d6f7dd }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: limiter-4c5d6f7dd, controller: true } ] } }
  events:
    - { object: Pod/edge/gateway-675d57875-c749b, reason: Failed, message: 'Failed to pull image "registry.example.com/edge/gateway:stable": SignatureValidationFailed: Source image rejected: A signature was required, but no signature exists', first: now-31m, at: now-1m, count: 9 }
    - { object: Pod/edge/limiter-4c5d6f7dd-p4frs, reason: Failed, message: 'Failed to pull image "registry.example.com/edge/limiter:stable": SignatureValidationFailed: Source image rejected: A signature was required, but no signature exists', first: now-26m, at: now-1m, count: 9 }
    - { object: Pod/edge/limiter-4c5d6f7dd-p4frs, reason: BackOff, message: Back-off pulling image "registry.example.com/edge/limiter:stable", first: now-26m, at: now-1m, count: 100, type: Normal }
  journals:
    crio:
      - { at: now-31m, repeat: 10, every: 200s, node: $worker0, text: level=info msg="Trying to access \"registry.example.com/edge/gateway:stable\"" }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-16m, labels: { namespace: edge, pod: gateway-675d57875-c749b } }

- name: a new masquerade range overlaps the service network
  cause: unknown
  fact: illegal network configuration | overlaps service subnet
  on:
    - GCP
  resources:
    - { kind: ClusterOperator, name: network, conditions: [ { type: Degraded, status: "True", since: now-33m, reason: RolloutHung, message: 'DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - last change ${now-43m}' }, { type: Progressing, status: "True", since: now-43m, reason: Deploying, message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" is not available (awaiting 1 nodes) } ] }
    - { kind: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-node-w8k2d, conditions: [ { type: Ready, status: "False", since: now-43m, reason: ContainersNotReady, message: "containers with unready status: [ovnkube-controller]" }, { type: ContainersReady, status: "False", since: now-43m, reason: ContainersNotReady, message: "containers with unready status: [ovnkube-controller]" } ], created: now-43m, spec: { nodeName: $worker1, containers: [ { name: ovnkube-controller, image: registry.example.com/openshift-ovn-kubernetes/ovnkube-controller:stable } ] }, status: { phase: Running, containerStatuses: [ { name: ovnkube-controller, ready: false, started: false, restartCount: 13, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ovnkube-controller } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: ovnkube-node }, metadata: { ownerReferences: [ { kind: DaemonSet, name: ovnkube-node, controller: true } ] } }
    - { kind: DaemonSet, namespace: openshift-ovn-kubernetes, name: ovnkube-node, status: { numberReady: 5, numberAvailable: 5, numberUnavailable: 1, updatedNumberScheduled: 1 } }
  events:
    - { object: Pod/openshift-ovn-kubernetes/ovnkube-node-w8k2d, reason: BackOff, message: Back-off restarting failed container ovnkube-controller in pod ovnkube-node-w8k2d_openshift-ovn-kubernetes, first: now-43m, at: now-1m, count: 172 }
  logs:
    openshift-ovn-kubernetes/ovnkube-node-w8k2d/ovnkube-controller:
      - { at: now-123s, text: + exec /usr/bin/ovnkube --init-ovnkube-controller $worker1 --init-node $worker1 --gateway-v4-masquerade-subnet 172.30.128.0/17 }
      - { at: now-122s, text: "I0615 11:58:07.443478       1 config.go:2272] Parsed config file /run/ovnkube-config/ovnkube.conf" }
      - { at: now-121s, text: 'F0615 11:58:07.015496       1 ovnkube.go:137] illegal network configuration: masquerade subnet "172.30.128.0/17" overlaps service subnet "172.30.0.0/16"' }
    openshift-ovn-kubernetes/ovnkube-node-w8k2d/ovnkube-controller:previous:
      - { at: now-123s, text: + exec /usr/bin/ovnkube --init-ovnkube-controller $worker1 --init-node $worker1 --gateway-v4-masquerade-subnet 172.30.128.0/17 }
      - { at: now-122s, text: "I0615 11:58:07.443478       1 config.go:2272] Parsed config file /run/ovnkube-config/ovnkube.conf" }
      - { at: now-121s, text: 'F0615 11:58:07.015496       1 ovnkube.go:137] illegal network configuration: masquerade subnet "172.30.128.0/17" overlaps service subnet "172.30.0.0/16"' }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-28m, labels: { namespace: openshift-ovn-kubernetes, pod: ovnkube-node-w8k2d, container: ovnkube-controller } }
    - { name: KubeDaemonSetRolloutStuck, severity: warning, since: now-13m, labels: { namespace: openshift-ovn-kubernetes, daemonset: ovnkube-node } }

- name: a gpu limit with a colon in its type stops the autoscaler
  cause: unknown
  fact: incorrect gpu limit specification
  on:
    - AWS
    - Azure
  resources:
    - { kind: autoscaling.openshift.io/ClusterAutoscaler, name: default, spec: { resourceLimits: { gpus: [ { type: nvidia:t4, min: 0, max: 8 } ] } } }
    - { kind: Deployment, namespace: openshift-machine-api, name: cluster-autoscaler-default, conditions: [ { type: Available, status: "False", since: now-102m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: cluster-autoscaler-default } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-machine-api, name: cluster-autoscaler-default-4bffd6cf6-qh5r8, conditions: [ { type: Ready, status: "False", since: now-102m, reason: ContainersNotReady, message: "containers with unready status: [cluster-autoscaler]" }, { type: ContainersReady, status: "False", since: now-102m, reason: ContainersNotReady, message: "containers with unready status: [cluster-autoscaler]" } ], created: now-102m, spec: { nodeName: $master2, containers: [ { name: cluster-autoscaler, image: registry.example.com/openshift-machine-api/cluster-autoscaler:stable } ] }, status: { phase: Running, containerStatuses: [ { name: cluster-autoscaler, ready: false, started: false, restartCount: 25, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=cluster-autoscaler } }, lastState: { terminated: { exitCode: 255, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: cluster-autoscaler-default, pod-template-hash: 4bffd6cf6 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: cluster-autoscaler-default-4bffd6cf6, controller: true } ] } }
  events:
    - { object: Pod/openshift-machine-api/cluster-autoscaler-default-4bffd6cf6-qh5r8, reason: BackOff, message: Back-off restarting failed container cluster-autoscaler in pod cluster-autoscaler-default-4bffd6cf6-qh5r8_openshift-machine-api, first: now-102m, at: now-1m, count: 408 }
  logs:
    openshift-machine-api/cluster-autoscaler-default-4bffd6cf6-qh5r8/cluster-autoscaler:
      - { at: now-123s, text: "I0615 11:58:07.134582       1 main.go:379] Cluster Autoscaler 1.21.0" }
      - { at: now-122s, text: "I0615 11:58:07.977036       1 leaderelection.go:253] successfully acquired lease openshift-machine-api/cluster-autoscaler" }
      - { at: now-121s, text: "F0615 11:58:07.751529       1 main.go:221] Failed to parse flags: incorrect gpu limit specification: nvidia:t4:0:8" }
    openshift-machine-api/cluster-autoscaler-default-4bffd6cf6-qh5r8/cluster-autoscaler:previous:
      - { at: now-123s, text: "I0615 11:58:07.134582       1 main.go:379] Cluster Autoscaler 1.21.0" }
      - { at: now-122s, text: "I0615 11:58:07.977036       1 leaderelection.go:253] successfully acquired lease openshift-machine-api/cluster-autoscaler" }
      - { at: now-121s, text: "F0615 11:58:07.751529       1 main.go:221] Failed to parse flags: incorrect gpu limit specification: nvidia:t4:0:8" }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-87m, labels: { namespace: openshift-machine-api, pod: cluster-autoscaler-default-4bffd6cf6-qh5r8, container: cluster-autoscaler } }
    - { name: TargetDown, severity: warning, since: now-87m, labels: { namespace: openshift-machine-api, job: cluster-autoscaler-default } }

- name: a delete lock on the resource group keeps the disks of released volumes
  cause: unknown
  fact: ScopeLocked | scope(s) are locked
  on:
    - Azure
  resources:
    - { kind: PersistentVolume, name: pvc-3a7d11c0, spec: { storageClassName: managed-premium, persistentVolumeReclaimPolicy: Delete, capacity: { storage: 128Gi } }, status: { phase: Released } }
    - { kind: PersistentVolume, name: pvc-98be52f4, spec: { storageClassName: managed-premium, persistentVolumeReclaimPolicy: Delete, capacity: { storage: 128Gi } }, status: { phase: Released } }
  events:
    - { object: PersistentVolume/pvc-3a7d11c0, reason: VolumeFailedDelete, message: "Code=\"ScopeLocked\" Message=\"The scope '/resourceGroups/$infra-rg/providers/Microsoft.Compute/disks/$infra-dynamic-pvc-3a7d11c0' cannot perform delete operation because following scope(s) are locked: '/resourceGroups/$infra-rg'. Please remove the lock and try again.\"", first: now-110m, at: now-1m, count: 55 }
    - { object: PersistentVolume/pvc-98be52f4, reason: VolumeFailedDelete, message: "Code=\"ScopeLocked\" Message=\"The scope '/resourceGroups/$infra-rg/providers/Microsoft.Compute/disks/$infra-dynamic-pvc-98be52f4' cannot perform delete operation because following scope(s) are locked: '/resourceGroups/$infra-rg'. Please remove the lock and try again.\"", first: now-64m, at: now-1m, count: 32 }
  logs:
    openshift-kube-controller-manager/kube-controller-manager-$master0/kube-controller-manager:
      - { at: now-110m, repeat: 53, every: 125s, text: "E0615 10:10:07.287027       1 goroutinemap.go:150] Operation for \"delete-pvc-3a7d11c0\" failed. No retries permitted (durationBeforeRetry 2m2s). Error: Retriable: false, RetryAfter: 0s, HTTPStatusCode: 409, RawError: Code=\"ScopeLocked\" Message=\"The scope '/resourceGroups/$infra-rg/providers/Microsoft.Compute/disks/$infra-dynamic-pvc-3a7d11c0' cannot perform delete operation because following scope(s) are locked: '/resourceGroups/$infra-rg'. Please remove the lock and try again.\"" }

- name: registry replicas sign upload state with different secrets
  cause: unknown
  fact: "error resolving upload: invalid secret | invalid secret"
  resources:
    - { kind: Namespace, name: shop, status: { phase: Active } }
    - { kind: build.openshift.io/Build, namespace: shop, name: cart-41, created: now-49m, status: { phase: Failed, reason: PushImageToRegistryFailed, message: Failed to push the image to the registry. } }
    - { kind: Pod, namespace: shop, name: cart-41-build, conditions: [ { type: Ready, status: "False", since: now-49m, reason: ContainersNotReady, message: "containers with unready status: [docker-build]" }, { type: ContainersReady, status: "False", since: now-49m, reason: ContainersNotReady, message: "containers with unready status: [docker-build]" } ], created: now-49m, spec: { nodeName: $worker0, containers: [ { name: docker-build, image: registry.example.com/shop/docker-build:stable } ], restartPolicy: Never }, status: { phase: Failed, containerStatuses: [ { name: docker-build, ready: false, restartCount: 0, state: { terminated: { exitCode: 1, reason: Error, startedAt: now-49m, finishedAt: now-48m } } } ] }, labels: { app: cart-41 }, metadata: { ownerReferences: [ { kind: Build, name: cart-41, controller: true } ] } }
    - { kind: build.openshift.io/Build, namespace: shop, name: cart-42, created: now-14m, status: { phase: Failed, reason: PushImageToRegistryFailed, message: Failed to push the image to the registry. } }
    - { kind: Pod, namespace: shop, name: cart-42-build, conditions: [ { type: Ready, status: "False", since: now-14m, reason: ContainersNotReady, message: "containers with unready status: [docker-build]" }, { type: ContainersReady, status: "False", since: now-14m, reason: ContainersNotReady, message: "containers with unready status: [docker-build]" } ], created: now-14m, spec: { nodeName: $worker0, containers: [ { name: docker-build, image: registry.example.com/shop/docker-build:stable } ], restartPolicy: Never }, status: { phase: Failed, containerStatuses: [ { name: docker-build, ready: false, restartCount: 0, state: { terminated: { exitCode: 1, reason: Error, startedAt: now-14m, finishedAt: now-13m } } } ] }, labels: { app: cart-42 }, metadata: { ownerReferences: [ { kind: Build, name: cart-42, controller: true } ] } }
  events:
    - { object: Build/shop/cart-42, reason: BuildFailed, message: Build shop/cart-42 failed, first: now-13m, at: now-13m, count: 1, type: Normal }
  logs:
    openshift-image-registry/image-registry-*/registry:
      - { at: now-49m, repeat: 20, every: 150s, text: 'level=info msg="error resolving upload: invalid secret" http.request.method=PATCH vars.name=shop/cart' }
      - { at: now-49m, repeat: 20, every: 150s, text: level=error msg="response completed with error" err.code="blob upload invalid" err.detail="invalid secret" err.message="blob upload invalid" http.request.method=PATCH http.response.status=404 vars.name=shop/cart }
    shop/cart-42-build/docker-build:
      - { at: now-14m, text: Pushing image image-registry.openshift-image-registry.svc:5000/shop/cart:latest ... }
      - { at: now-14m, text: "Warning: Push failed, retrying in 5s ..." }
      - { at: now-13m, text: "error: build error: Failed to push image: writing blob: uploading layer chunked: blob upload invalid" }

- name: the key that encrypts the registry bucket was disabled
  cause: unknown
  fact: KMS.DisabledException
  on:
    - AWS
  resources:
    - { kind: Namespace, name: shop, status: { phase: Active } }
    - { kind: Deployment, namespace: shop, name: checkout, conditions: [ { type: Available, status: "False", since: now-36m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: checkout } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: shop, name: checkout-7dffbb4fb-lxm9n, conditions: [ { type: Ready, status: "False", since: now-36m, reason: ContainersNotReady, message: "containers with unready status: [checkout]" }, { type: ContainersReady, status: "False", since: now-36m, reason: ContainersNotReady, message: "containers with unready status: [checkout]" } ], created: now-36m, spec: { nodeName: $worker0, containers: [ { name: checkout, image: image-registry.openshift-image-registry.svc:5000/shop/checkout:latest } ] }, status: { phase: Pending, containerStatuses: [ { name: checkout, ready: false, restartCount: 0, state: { waiting: { reason: ImagePullBackOff } } } ] }, labels: { app: checkout, pod-template-hash: 7dffbb4fb }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: checkout-7dffbb4fb, controller: true } ] } }
    - { kind: build.openshift.io/Build, namespace: shop, name: checkout-18, created: now-22m, status: { phase: Failed, reason: PushImageToRegistryFailed, message: Failed to push the image to the registry. } }
    - { kind: Pod, namespace: shop, name: checkout-18-build, conditions: [ { type: Ready, status: "False", since: now-22m, reason: ContainersNotReady, message: "containers with unready status: [docker-build]" }, { type: ContainersReady, status: "False", since: now-22m, reason: ContainersNotReady, message: "containers with unready status: [docker-build]" } ], created: now-22m, spec: { nodeName: $worker0, containers: [ { name: docker-build, image: registry.example.com/shop/docker-build:stable } ], restartPolicy: Never }, status: { phase: Failed, containerStatuses: [ { name: docker-build, ready: false, restartCount: 0, state: { terminated: { exitCode: 1, reason: Error, startedAt: now-22m, finishedAt: now-21m } } } ] }, labels: { app: checkout-18 }, metadata: { ownerReferences: [ { kind: Build, name: checkout-18, controller: true } ] } }
  events:
    - { object: Pod/shop/checkout-7dffbb4fb-lxm9n, reason: Failed, message: 'Failed to pull image "image-registry.openshift-image-registry.svc:5000/shop/checkout:latest": rpc error: code = Unknown desc = Error reading manifest latest in image-registry.openshift-image-registry.svc:5000/shop/checkout: received unexpected HTTP status: 500 Internal Server Error', first: now-36m, at: now-1m, count: 10 }
  logs:
    openshift-image-registry/image-registry-*/registry:
      - { at: now-38m, repeat: 42, every: 55s, text: 'level=error msg="response completed with error" err.code=unknown err.detail="s3aws: KMS.DisabledException: arn:aws:kms:us-east-1:111122223333:key/example is disabled.\n\tstatus code: 400" err.message="unknown error" http.request.method=GET http.response.status=500 vars.name=shop/checkout' }
      - { at: now-37m, repeat: 41, every: 55s, text: 'level=warning msg="error authorizing context: authorization header required" http.request.uri=/v2/' }
    shop/checkout-18-build/docker-build:
      - { at: now-21m, text: "error: build error: Failed to push image: received unexpected HTTP status: 500 Internal Server Error" }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-21m, labels: { namespace: shop, pod: checkout-7dffbb4fb-lxm9n } }

- name: a file server keeps the lock of an earlier prometheus
  cause: unknown
  fact: "lock DB directory: resource temporarily unavailable"
  resources:
    - { kind: ClusterOperator, name: monitoring, conditions: [ { type: Degraded, status: "True", since: now-47m, reason: UpdatingPrometheusK8SFailed, message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 1 available replicas" } ] }
    - { kind: Pod, namespace: openshift-monitoring, name: prometheus-k8s-1, conditions: [ { type: Ready, status: "False", since: now-59m, reason: ContainersNotReady, message: "containers with unready status: [prometheus]" }, { type: ContainersReady, status: "False", since: now-59m, reason: ContainersNotReady, message: "containers with unready status: [prometheus]" } ], status: { containerStatuses: [ { name: prometheus, ready: false, started: false, restartCount: 16, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=prometheus } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] } }
    - { kind: StatefulSet, namespace: openshift-monitoring, name: prometheus-k8s, status: { readyReplicas: 1, availableReplicas: 1 } }
  events:
    - { object: Pod/openshift-monitoring/prometheus-k8s-1, reason: BackOff, message: Back-off restarting failed container prometheus in pod prometheus-k8s-1_openshift-monitoring, first: now-59m, at: now-1m, count: 236 }
  logs:
    openshift-monitoring/prometheus-k8s-1/prometheus:
      - { at: now-124s, text: level=warn caller=main.go:850 fs_type=NFS_SUPER_MAGIC msg="This filesystem is not supported and may lead to data corruption and data loss." }
      - { at: now-123s, text: level=info caller=main.go:839 msg="Starting TSDB ..." }
      - { at: now-122s, text: level=info caller=main.go:697 msg="Stopping scrape discovery manager..." }
      - { at: now-121s, text: 'level=error caller=main.go:917 err="opening storage failed: lock DB directory: resource temporarily unavailable"' }
    openshift-monitoring/prometheus-k8s-1/prometheus:previous:
      - { at: now-124s, text: level=warn caller=main.go:850 fs_type=NFS_SUPER_MAGIC msg="This filesystem is not supported and may lead to data corruption and data loss." }
      - { at: now-123s, text: level=info caller=main.go:839 msg="Starting TSDB ..." }
      - { at: now-122s, text: level=info caller=main.go:697 msg="Stopping scrape discovery manager..." }
      - { at: now-121s, text: 'level=error caller=main.go:917 err="opening storage failed: lock DB directory: resource temporarily unavailable"' }
    openshift-monitoring/prometheus-k8s-1/thanos-sidecar:
      - { at: now-58m, repeat: 116, every: 30s, text: 'level=warn caller=sidecar.go:313 msg="failed to get Prometheus flags. Is Prometheus running? Retrying" err="dial tcp [::1]:9090: connect: connection refused"' }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-44m, labels: { namespace: openshift-monitoring, pod: prometheus-k8s-1, container: prometheus } }

- name: the monitoring plugin listens on ipv6 on nodes where it is turned off
  cause: unknown
  fact: Address family not supported by protocol
  on:
    - GCP
  resources:
    - { kind: ClusterOperator, name: monitoring, conditions: [ { type: Degraded, status: "True", since: now-68m, reason: UpdatingConsolePluginComponentsFailed, message: "UpdatingConsolePluginComponents: reconciling Console Plugin Deployment failed: updating Deployment object failed: waiting for DeploymentRollout of openshift-monitoring/monitoring-plugin: context deadline exceeded: got 1 unavailable replicas" }, { type: Available, status: "False", since: now-68m, reason: UpdatingConsolePluginComponentsFailed, message: "UpdatingConsolePluginComponents: reconciling Console Plugin Deployment failed: updating Deployment object failed: waiting for DeploymentRollout of openshift-monitoring/monitoring-plugin: context deadline exceeded: got 1 unavailable replicas" } ] }
    - { kind: Pod, namespace: openshift-monitoring, name: monitoring-plugin-474d4fc69-mgzkn, conditions: [ { type: Ready, status: "False", since: now-81m, reason: ContainersNotReady, message: "containers with unready status: [monitoring-plugin]" }, { type: ContainersReady, status: "False", since: now-81m, reason: ContainersNotReady, message: "containers with unready status: [monitoring-plugin]" } ], created: now-81m, spec: { nodeName: $worker0, containers: [ { name: monitoring-plugin, image: registry.example.com/openshift-monitoring/monitoring-plugin:stable } ] }, status: { phase: Running, containerStatuses: [ { name: monitoring-plugin, ready: false, started: false, restartCount: 21, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=monitoring-plugin } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: monitoring-plugin, pod-template-hash: 474d4fc69 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: monitoring-plugin-474d4fc69, controller: true } ] } }
    - { kind: Deployment, namespace: openshift-monitoring, name: monitoring-plugin, conditions: [ { type: Available, status: "False", since: now-81m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 2 }, status: { replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1 } }
    - { kind: MachineConfig, name: 99-worker-kargs, created: now-95m, labels: { machineconfiguration.openshift.io/role: worker }, spec: { kernelArguments: [ ipv6.disable=1 ] } }
  events:
    - { object: Pod/openshift-monitoring/monitoring-plugin-474d4fc69-mgzkn, reason: BackOff, message: Back-off restarting failed container monitoring-plugin in pod monitoring-plugin-474d4fc69-mgzkn_openshift-monitoring, first: now-81m, at: now-1m, count: 324 }
  logs:
    openshift-monitoring/monitoring-plugin-474d4fc69-mgzkn/monitoring-plugin:
      - { at: now-121s, text: "nginx: [emerg] socket() [::]:9443 failed (97: Address family not supported by protocol)" }
    openshift-monitoring/monitoring-plugin-474d4fc69-mgzkn/monitoring-plugin:previous:
      - { at: now-121s, text: "nginx: [emerg] socket() [::]:9443 failed (97: Address family not supported by protocol)" }
    openshift-console/console-*/console:
      - { at: now-79m, repeat: 24, every: 200s, text: 'E0615 10:41:07.248761       1 handlers.go:164] failed to send GET request for "monitoring-plugin" plugin: dial tcp 172.30.61.8:9443: connect: connection refused' }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-66m, labels: { namespace: openshift-monitoring, pod: monitoring-plugin-474d4fc69-mgzkn, container: monitoring-plugin } }
    - { name: ClusterOperatorDegraded, severity: warning, since: now-38m, labels: { name: monitoring, namespace: openshift-cluster-version } }

- name: one bundle of a private catalog is too large for the grpc client
  cause: unknown
  fact: received message larger than max
  on:
    - AWS
    - Azure
  resources:
    - { kind: CatalogSource, namespace: openshift-marketplace, name: inhouse, spec: { sourceType: grpc, image: registry.example.com/olm/inhouse:v9 }, status: { connectionState: { lastObservedState: READY, address: inhouse.openshift-marketplace.svc:50051 } } }
    - { kind: Namespace, name: fleet, status: { phase: Active } }
    - { kind: Subscription, namespace: fleet, name: fleet-operator, conditions: [ { type: CatalogSourcesUnhealthy, status: "False", since: now-53m, reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy } ], created: now-53m, spec: { name: fleet-operator, channel: stable, source: inhouse, sourceNamespace: openshift-marketplace } }
    - { kind: OperatorGroup, namespace: fleet, name: fleet, spec: { targetNamespaces: [ fleet ] } }
  logs:
    openshift-operator-lifecycle-manager/catalog-operator-*/catalog-operator:
      - { at: now-53m, repeat: 80, every: 40s, text: 'E0615 11:07:07.850407       1 queueinformer_operator.go:290] sync "fleet" failed: error using catalog inhouse (in namespace openshift-marketplace): error encountered while listing bundles: rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5318764 vs. 4194304)' }
    openshift-operator-lifecycle-manager/packageserver-*/packageserver:
      - { at: now-55m, repeat: 11, every: 300s, text: 'level=warning msg="error getting bundle, eliding channel" action="refresh cache" err="rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5318764 vs. 4194304)" source="{inhouse openshift-marketplace}"' }

- name: a volume has file system errors that the automatic check cannot mend
  cause: unknown
  fact: UNEXPECTED INCONSISTENCY | 'fsck' found errors on device
  resources:
    - { kind: Namespace, name: wiki, status: { phase: Active } }
    - { kind: StatefulSet, namespace: wiki, name: wiki-db, spec: { replicas: 1, selector: { matchLabels: { app: wiki-db } } }, status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 } }
    - { kind: Pod, namespace: wiki, name: wiki-db-0, conditions: [ { type: Ready, status: "False", since: now-88m, reason: ContainersNotReady, message: "containers with unready status: [db]" }, { type: ContainersReady, status: "False", since: now-88m, reason: ContainersNotReady, message: "containers with unready status: [db]" } ], created: now-88m, spec: { nodeName: $worker0, containers: [ { name: db, image: registry.example.com/wiki/db:stable } ], volumes: [ { name: data, persistentVolumeClaim: { claimName: data-wiki-db-0 } } ] }, status: { phase: Pending, containerStatuses: [ { name: db, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } } ] }, labels: { app: wiki-db }, metadata: { ownerReferences: [ { kind: StatefulSet, name: wiki-db, controller: true } ] } }
    - { kind: PersistentVolumeClaim, namespace: wiki, name: data-wiki-db-0, spec: { volumeName: pvc-5e02c7b9, accessModes: [ ReadWriteOnce ] }, status: { phase: Bound } }
    - { kind: PersistentVolume, name: pvc-5e02c7b9, spec: { claimRef: { namespace: wiki, name: data-wiki-db-0 } }, status: { phase: Bound } }
    - { kind: Deployment, namespace: wiki, name: wiki, conditions: [ { type: Available, status: "False", since: now-87m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: wiki } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: wiki, name: wiki-7976c7645-d4pk6, conditions: [ { type: Ready, status: "False", since: now-87m, reason: ContainersNotReady, message: "containers with unready status: [web]" }, { type: ContainersReady, status: "False", since: now-87m, reason: ContainersNotReady, message: "containers with unready status: [web]" } ], created: now-87m, spec: { nodeName: $worker1, containers: [ { name: web, image: registry.example.com/wiki/web:stable } ] }, status: { phase: Running, containerStatuses: [ { name: web, ready: false, restartCount: 0, state: { running: { startedAt: now-87m } } } ] }, labels: { app: wiki, pod-template-hash: 7976c7645 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: wiki-7976c7645, controller: true } ] } }
  events:
    - {
        object: Pod/wiki/wiki-db-0,
        reason: FailedMount,
        message: "MountVolume.MountDevice failed for volume \"pvc-5e02c7b9\" : rpc error: code = Internal desc = Failed to format and mount device: 'fsck' found errors on device /dev/sdc but could not correct them: fsck from util-linux 2.37.4

          /dev/sdc contains a file system with errors, check forced.

          /dev/sdc: Inode 131074 has an invalid extent node (blk 557089, lblk 0)

          /dev/sdc: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.",
        first: now-88m,
        at: now-1m,
        count: 44
      }
    - { object: Pod/wiki/wiki-db-0, reason: FailedMount, message: "Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[]: timed out waiting for the condition", first: now-86m, at: now-1m, count: 43 }
    - { object: Pod/wiki/wiki-7976c7645-d4pk6, reason: Unhealthy, message: "Readiness probe failed: HTTP probe failed with statuscode: 503", first: now-87m, at: now-1m, count: 500 }
  logs:
    wiki/wiki-7976c7645-d4pk6/web:
      - { at: now-87m, repeat: 87, every: 60s, text: "ERROR database wiki-db:5432 is not reachable: connection refused" }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-73m, labels: { namespace: wiki, pod: wiki-db-0 } }

- name: a cloned xfs volume lands on the node of its source
  cause: unknown
  fact: Filesystem has duplicate UUID | duplicate UUID
  on:
    - AWS
  resources:
    - { kind: Namespace, name: analytics, status: { phase: Active } }
    - { kind: StatefulSet, namespace: analytics, name: events, spec: { replicas: 1, selector: { matchLabels: { app: events } } }, status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: analytics, name: events-0, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker1, containers: [ { name: db, image: registry.example.com/analytics/db:stable } ], volumes: [ { name: data, persistentVolumeClaim: { claimName: data-events-0 } } ] }, status: { phase: Running, containerStatuses: [ { name: db, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: events }, metadata: { ownerReferences: [ { kind: StatefulSet, name: events, controller: true } ] } }
    - { kind: StatefulSet, namespace: analytics, name: events-clone, spec: { replicas: 1, selector: { matchLabels: { app: events-clone } } }, status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 } }
    - { kind: Pod, namespace: analytics, name: events-clone-0, conditions: [ { type: Ready, status: "False", since: now-25m, reason: ContainersNotReady, message: "containers with unready status: [db]" }, { type: ContainersReady, status: "False", since: now-25m, reason: ContainersNotReady, message: "containers with unready status: [db]" } ], created: now-25m, spec: { nodeName: $worker1, containers: [ { name: db, image: registry.example.com/analytics/db:stable } ], volumes: [ { name: data, persistentVolumeClaim: { claimName: data-events-clone-0 } } ] }, status: { phase: Pending, containerStatuses: [ { name: db, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } } ] }, labels: { app: events-clone }, metadata: { ownerReferences: [ { kind: StatefulSet, name: events-clone, controller: true } ] } }
    - { kind: PersistentVolumeClaim, namespace: analytics, name: data-events-0, spec: { volumeName: pvc-11c9d0e2, accessModes: [ ReadWriteOnce ] }, status: { phase: Bound } }
    - { kind: PersistentVolume, name: pvc-11c9d0e2, spec: { claimRef: { namespace: analytics, name: data-events-0 } }, status: { phase: Bound } }
    - { kind: PersistentVolumeClaim, namespace: analytics, name: data-events-clone-0, spec: { volumeName: pvc-c84f6a17, accessModes: [ ReadWriteOnce ] }, status: { phase: Bound } }
    - { kind: PersistentVolume, name: pvc-c84f6a17, spec: { claimRef: { namespace: analytics, name: data-events-clone-0 } }, status: { phase: Bound } }
  events:
    - {
        object: Pod/analytics/events-clone-0,
        reason: FailedMount,
        message: 'MountVolume.MountDevice failed for volume "pvc-c84f6a17" : rpc error: code = Internal desc = could not format "/dev/nvme3n1" and mount it: mount failed: exit status 32

          Output: mount: wrong fs type, bad option, bad superblock on /dev/nvme3n1, missing codepage or helper program, or other error.',
        first: now-25m,
        at: now-1m,
        count: 12
      }
  journals:
    dmesg:
      - { at: now-25m, repeat: 13, every: 122s, node: $worker1, text: "XFS (nvme3n1): Filesystem has duplicate UUID 0b6f3c52-7d1e-4a90-b8c4-2e5f9a7d6c31 - can't mount" }
    kubelet:
      - { at: now-25m, repeat: 13, every: 122s, node: $worker1, text: 'E0615 11:35:07.776491       1 csi_attacher.go:342] kubernetes.io/csi: attacher.MountDevice failed: rpc error: code = Internal desc = could not format "/dev/nvme3n1" and mount it: mount failed: exit status 32' }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-10m, labels: { namespace: analytics, pod: events-clone-0 } }

- name: an etcd process left outside its pod holds the database file
  cause: unknown
  fact: db file is flocked by another process
  resources:
    - {
        kind: ClusterOperator,
        name: etcd,
        conditions:
          [
            {
                type: Degraded,
                status: "True",
                since: now-28m,
                reason: EtcdMembers_UnhealthyMembers::StaticPods_Error,
                message: 'EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy

                  StaticPodsDegraded: pod/etcd-$master1 container "etcd" is running but not ready: unknown reason'
              }
          ]
      }
    - { kind: Pod, namespace: openshift-etcd, name: etcd-$master1, conditions: [ { type: Ready, status: "False", since: now-31m, reason: ContainersNotReady, message: "containers with unready status: [etcd]" }, { type: ContainersReady, status: "False", since: now-31m, reason: ContainersNotReady, message: "containers with unready status: [etcd]" } ], status: { containerStatuses: [ { name: etcd, ready: false, restartCount: 9, state: { running: { startedAt: now-2m } }, lastState: { terminated: { exitCode: 137, reason: Error, startedAt: now-6m, finishedAt: now-2m } } } ] } }
  events:
    - { object: Pod/openshift-etcd/etcd-$master1, reason: Unhealthy, message: "Startup probe failed: HTTP probe failed with statuscode: 503", first: now-31m, at: now-1m, count: 160 }
  logs:
    openshift-etcd/etcd-$master1/etcd:previous:
      - { at: now-6m, text: '{"level":"info","caller":"embed/etcd.go:309","msg":"starting an etcd server","data-dir":"/var/lib/etcd","member-initialized":true}' }
      - { at: now-5m, text: '{"level":"info","caller":"etcdserver/backend.go:84","msg":"db file is flocked by another process, or taking too long","path":"/var/lib/etcd/member/snap/db","took":"10.000412s"}' }
    openshift-etcd/etcd-$master1/etcd:
      - { at: now-1m, text: '{"level":"info","caller":"etcdserver/backend.go:84","msg":"db file is flocked by another process, or taking too long","path":"/var/lib/etcd/member/snap/db","took":"10.000188s"}' }
    openshift-etcd/etcd-$master0/etcd:
      - { at: now-31m, repeat: 62, every: 30s, text: '{"level":"warn","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"8e1f5c7a20d4b693","error":"dial tcp $masterAddress1:2380: i/o timeout"}' }
  alerts:
    - { name: etcdMembersDown, severity: critical, since: now-20m, labels: { namespace: openshift-etcd, job: etcd } }

- name: a quoted disk size makes a machine unreadable to its controller
  cause: unknown
  fact: cannot unmarshal string into Go struct field EBSBlockDeviceSpec.blockDevices.ebs.volumeSize | volumeSize of type int64
  on:
    - AWS
  resources:
    - { kind: Machine, namespace: openshift-machine-api, name: $infra-worker-z-r7d2p, created: now-79m, labels: { machine.openshift.io/cluster-api-machine-role: worker }, spec: { providerSpec: { value: { kind: AWSMachineProviderConfig, instanceType: m5.2xlarge, blockDevices: [ { ebs: { volumeSize: "200" } } ] } } }, status: {} }
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - { at: now-79m, repeat: 30, every: 160s, text: "I0615 10:41:07.183405       1 controller.go:174] $infra-worker-z-r7d2p: reconciling Machine" }
      - { at: now-79m, repeat: 30, every: 160s, text: "E0615 10:41:07.623124       1 controller.go:281] $infra-worker-z-r7d2p: failed to check if machine exists: $infra-worker-z-r7d2p: failed to create scope for machine: failed to get machine config: error unmarshalling providerSpec: error unmarshaling JSON: json: cannot unmarshal string into Go struct field EBSBlockDeviceSpec.blockDevices.ebs.volumeSize of type int64" }
  alerts:
    - { name: MachineWithoutValidNode, severity: warning, since: now-19m, labels: { namespace: openshift-machine-api } }
    - { name: MachineWithNoRunningPhase, severity: warning, since: now-19m, labels: { namespace: openshift-machine-api } }

- name: an audit log on a master was made immutable
  cause: unknown
  fact: "cannot touch '/var/log/oauth-apiserver/audit.log': Operation not permitted | audit.log': Operation not permitted"
  resources:
    - { kind: ClusterOperator, name: authentication, conditions: [ { type: Degraded, status: "True", since: now-40m, reason: APIServerDeployment_UnavailablePod, message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver (crashlooping container is waiting in apiserver-7f764bd89-vdlpj pod)" } ] }
    - { kind: Pod, namespace: openshift-oauth-apiserver, name: apiserver-7f764bd89-vdlpj, conditions: [ { type: Ready, status: "False", since: now-45m, reason: ContainersNotReady, message: "containers with unready status: [oauth-apiserver]" }, { type: ContainersReady, status: "False", since: now-45m, reason: ContainersNotReady, message: "containers with unready status: [oauth-apiserver]" } ], created: now-45m, spec: { nodeName: $master2, containers: [ { name: oauth-apiserver, image: registry.example.com/openshift-oauth-apiserver/oauth-apiserver:stable } ], initContainers: [ { name: fix-audit-permissions, image: registry.example.com/openshift-oauth-apiserver/oauth-apiserver:stable } ] }, status: { phase: Pending, initContainerStatuses: [ { name: fix-audit-permissions, ready: false, started: false, restartCount: 14, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=fix-audit-permissions } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ], containerStatuses: [ { name: oauth-apiserver, ready: false, restartCount: 0, state: { waiting: { reason: PodInitializing } } } ] }, labels: { app: apiserver, pod-template-hash: 7f764bd89 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: apiserver-7f764bd89, controller: true } ] } }
    - { kind: Deployment, namespace: openshift-oauth-apiserver, name: apiserver, status: { readyReplicas: 2, availableReplicas: 2, unavailableReplicas: 1 } }
  events:
    - { object: Pod/openshift-oauth-apiserver/apiserver-7f764bd89-vdlpj, reason: BackOff, message: Back-off restarting failed container fix-audit-permissions in pod apiserver-7f764bd89-vdlpj_openshift-oauth-apiserver, first: now-45m, at: now-1m, count: 180 }
  logs:
    openshift-oauth-apiserver/apiserver-7f764bd89-vdlpj/fix-audit-permissions:
      - { at: now-121s, text: "touch: cannot touch '/var/log/oauth-apiserver/audit.log': Operation not permitted" }
    openshift-oauth-apiserver/apiserver-7f764bd89-vdlpj/fix-audit-permissions:previous:
      - { at: now-121s, text: "touch: cannot touch '/var/log/oauth-apiserver/audit.log': Operation not permitted" }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-30m, labels: { namespace: openshift-oauth-apiserver, pod: apiserver-7f764bd89-vdlpj } }
    - { name: ClusterOperatorDegraded, severity: warning, since: now-10m, labels: { name: authentication, namespace: openshift-cluster-version } }

- name: an interrupted index migration keeps kibana waiting
  cause: unknown
  fact: Another Kibana instance appears to be migrating the index
  on:
    - AWS
    - Azure
  resources:
    - { kind: Namespace, name: openshift-logging, status: { phase: Active } }
    - { kind: Deployment, namespace: openshift-logging, name: kibana, conditions: [ { type: Available, status: "False", since: now-104m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: kibana } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-logging, name: kibana-f797b9777-m8z6k, conditions: [ { type: Ready, status: "False", since: now-104m, reason: ContainersNotReady, message: "containers with unready status: [kibana]" }, { type: ContainersReady, status: "False", since: now-104m, reason: ContainersNotReady, message: "containers with unready status: [kibana]" } ], created: now-104m, spec: { nodeName: $worker0, containers: [ { name: kibana, image: registry.example.com/openshift-logging/kibana:stable } ] }, status: { phase: Running, containerStatuses: [ { name: kibana, ready: false, restartCount: 0, state: { running: { startedAt: now-104m } } } ] }, labels: { app: kibana, pod-template-hash: f797b9777 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: kibana-f797b9777, controller: true } ] } }
  events:
    - { object: Pod/openshift-logging/kibana-f797b9777-m8z6k, reason: Unhealthy, message: "Readiness probe failed: Kibana server is not ready yet", first: now-104m, at: now-1m, count: 900 }
  logs:
    openshift-logging/kibana-f797b9777-m8z6k/kibana:
      - { at: now-104m, text: '{"type":"log","tags":["warning","elasticsearch","admin"],"pid":121,"message":"No living connections"}' }
      - { at: now-103m, text: '{"type":"log","tags":["info","migrations"],"pid":121,"message":"Creating index .kibana_2."}' }
      - { at: now-103m, text: '{"type":"log","tags":["warning","migrations"],"pid":121,"message":"Another Kibana instance appears to be migrating the index. Waiting for that migration to complete. If no other Kibana instance is attempting migrations, you can get past this message by deleting index .kibana_2 and restarting Kibana."}' }
      - { at: now-102m, repeat: 102, every: 60s, text: '{"type":"response","tags":[],"pid":121,"method":"head","statusCode":503,"message":"HEAD / 503 2ms - 9.0B"}' }
  alerts:
    - { name: KubeDeploymentReplicasMismatch, severity: warning, since: now-89m, labels: { namespace: openshift-logging, deployment: kibana } }

- name: a sync emptied the secret that gitops signs its sessions with
  cause: unknown
  fact: server.secretkey is missing
  resources:
    - { kind: Namespace, name: openshift-gitops, status: { phase: Active } }
    - { kind: argoproj.io/ArgoCD, namespace: openshift-gitops, name: openshift-gitops, status: { phase: Pending, server: Running, sso: Pending, repo: Running } }
    - { kind: Deployment, namespace: openshift-gitops, name: openshift-gitops-dex-server, conditions: [ { type: Available, status: "False", since: now-39m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: openshift-gitops-dex-server } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-gitops, name: openshift-gitops-dex-server-54bdd5c6b-6nvgn, conditions: [ { type: Ready, status: "False", since: now-39m, reason: ContainersNotReady, message: "containers with unready status: [dex]" }, { type: ContainersReady, status: "False", since: now-39m, reason: ContainersNotReady, message: "containers with unready status: [dex]" } ], created: now-39m, spec: { nodeName: $worker0, containers: [ { name: dex, image: registry.example.com/openshift-gitops/dex:stable } ] }, status: { phase: Running, containerStatuses: [ { name: dex, ready: false, started: false, restartCount: 12, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=dex } }, lastState: { terminated: { exitCode: 20, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: openshift-gitops-dex-server, pod-template-hash: 54bdd5c6b }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: openshift-gitops-dex-server-54bdd5c6b, controller: true } ] } }
    - { kind: Deployment, namespace: openshift-gitops, name: openshift-gitops-server, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: openshift-gitops-server } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-gitops, name: openshift-gitops-server-754f7fc5d-9vw5s, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: argocd-server, image: registry.example.com/openshift-gitops/argocd-server:stable } ] }, status: { phase: Running, containerStatuses: [ { name: argocd-server, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: openshift-gitops-server, pod-template-hash: 754f7fc5d }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: openshift-gitops-server-754f7fc5d, controller: true } ] } }
  events:
    - { object: Pod/openshift-gitops/openshift-gitops-dex-server-54bdd5c6b-6nvgn, reason: BackOff, message: Back-off restarting failed container dex in pod openshift-gitops-dex-server-54bdd5c6b-6nvgn_openshift-gitops, first: now-39m, at: now-1m, count: 156 }
  logs:
    openshift-gitops/openshift-gitops-dex-server-54bdd5c6b-6nvgn/dex:
      - { at: now-123s, text: level=info msg="Starting configmap/secret informers" }
      - { at: now-122s, text: level=info msg="Configmap/secret informer synced" }
      - { at: now-121s, text: level=fatal msg="server.secretkey is missing" }
    openshift-gitops/openshift-gitops-dex-server-54bdd5c6b-6nvgn/dex:previous:
      - { at: now-123s, text: level=info msg="Starting configmap/secret informers" }
      - { at: now-122s, text: level=info msg="Configmap/secret informer synced" }
      - { at: now-121s, text: level=fatal msg="server.secretkey is missing" }
    openshift-gitops/openshift-gitops-server-754f7fc5d-9vw5s/argocd-server:
      - { at: now-41m, repeat: 14, every: 180s, text: 'level=warning msg="Unable to parse updated settings: server.secretkey is missing"' }
      - { at: now-38m, repeat: 31, every: 75s, text: 'level=info msg="finished unary call with code Unauthenticated" error="rpc error: code = Unauthenticated desc = no session information" grpc.method=List' }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-24m, labels: { namespace: openshift-gitops, pod: openshift-gitops-dex-server-54bdd5c6b-6nvgn, container: dex } }

- name: a rotated webhook secret makes the event listener drop every push
  cause: unknown
  fact: payload signature check failed
  resources:
    - { kind: Namespace, name: ci, status: { phase: Active } }
    - { kind: triggers.tekton.dev/EventListener, namespace: ci, name: github-push, conditions: [ { type: Ready, status: "True", since: now-4000m } ] }
    - { kind: Deployment, namespace: ci, name: el-github-push, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: el-github-push } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: ci, name: el-github-push-89c65d64d-btw2q, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: event-listener, image: registry.example.com/ci/event-listener:stable } ] }, status: { phase: Running, containerStatuses: [ { name: event-listener, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: el-github-push, pod-template-hash: 89c65d64d }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: el-github-push-89c65d64d, controller: true } ] } }
  logs:
    ci/el-github-push-89c65d64d-btw2q/event-listener:
      - { at: now-118m, repeat: 42, every: 170s, text: '{"level":"info","logger":"eventlistener","caller":"sink/sink.go:420","msg":"interceptor stopped trigger processing: rpc error: code = FailedPrecondition desc = payload signature check failed","eventlistener":"github-push","namespace":"ci","/trigger":"on-push"}' }
      - { at: now-60m, text: "http: TLS handshake error from 10.129.2.2:50412: EOF" }

- name: a build task asks for the overlay driver without the rights for it
  cause: unknown
  fact: "'overlay' is not supported over overlayfs"
  resources:
    - { kind: Namespace, name: ci, status: { phase: Active } }
    - { kind: tekton.dev/PipelineRun, namespace: ci, name: image-build-x7k2p, conditions: [ { type: Succeeded, status: "False", since: now-18m, reason: Failed, message: "Tasks Completed: 2 (Failed: 1, Cancelled 0), Skipped: 1" } ], created: now-21m }
    - { kind: tekton.dev/TaskRun, namespace: ci, name: image-build-x7k2p-buildah, conditions: [ { type: Succeeded, status: "False", since: now-18m, reason: Failed, message: '"step-build" exited with code 125' } ], created: now-19m }
    - { kind: Pod, namespace: ci, name: image-build-x7k2p-buildah-pod, conditions: [ { type: Ready, status: "False", since: now-19m, reason: ContainersNotReady, message: "containers with unready status: [step-build]" }, { type: ContainersReady, status: "False", since: now-19m, reason: ContainersNotReady, message: "containers with unready status: [step-build]" } ], created: now-19m, spec: { nodeName: $worker0, containers: [ { name: step-build, image: registry.example.com/ci/step-build:stable } ], restartPolicy: Never }, status: { phase: Failed, containerStatuses: [ { name: step-build, ready: false, restartCount: 0, state: { terminated: { exitCode: 125, reason: Error, startedAt: now-19m, finishedAt: now-18m } } } ] }, labels: { app: image-build-x7k2p-buildah }, metadata: { ownerReferences: [ { kind: TaskRun, name: image-build-x7k2p-buildah, controller: true } ] } }
  events:
    - { object: TaskRun/ci/image-build-x7k2p-buildah, reason: Failed, message: '"step-build" exited with code 125', first: now-18m, at: now-18m, count: 1 }
  logs:
    ci/image-build-x7k2p-buildah-pod/step-build:
      - { at: now-19m, text: 'level=warning msg="Reading allowed ID mappings: reading subuid mappings for user \"build\": no subuid ranges found"' }
      - { at: now-19m, text: "Error: 'overlay' is not supported over overlayfs, a mount_program is required: backing file system is unsupported for this graph driver" }

- name: two certificates write to one secret
  cause: unknown
  fact: two conflicting Certificates pointing to the same secret
  resources:
    - { kind: Namespace, name: storefront, status: { phase: Active } }
    - { kind: Namespace, name: cert-manager, status: { phase: Active } }
    - { kind: cert-manager.io/Certificate, namespace: storefront, name: www, conditions: [ { type: Ready, status: "False", since: now-70m, reason: IncorrectCertificate, message: 'Secret was issued for "www-legacy". If this message is not transient, you might have two conflicting Certificates pointing to the same secret.' } ], created: now-70m, spec: { secretName: www-tls, dnsNames: [ shop.example.com ], issuerRef: { name: corp, kind: ClusterIssuer } } }
    - { kind: cert-manager.io/Certificate, namespace: storefront, name: www-legacy, conditions: [ { type: Ready, status: "True", since: now-9000m, reason: Ready, message: Certificate is up to date and has not expired } ], spec: { secretName: www-tls, dnsNames: [ www.example.com ], issuerRef: { name: corp, kind: ClusterIssuer } } }
    - { kind: cert-manager.io/ClusterIssuer, name: corp, conditions: [ { type: Ready, status: "True", since: now-9000m, reason: KeyPairVerified } ] }
    - { kind: Deployment, namespace: cert-manager, name: cert-manager, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: cert-manager } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: cert-manager, name: cert-manager-b477d784d-5ppgm, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: cert-manager-controller, image: registry.example.com/cert-manager/cert-manager-controller:stable } ] }, status: { phase: Running, containerStatuses: [ { name: cert-manager-controller, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: cert-manager, pod-template-hash: b477d784d }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: cert-manager-b477d784d, controller: true } ] } }
  logs:
    cert-manager/cert-manager-b477d784d-5ppgm/cert-manager-controller:
      - { at: now-70m, text: 'I0615 10:50:07.496694       1 conditions.go:203] Setting lastTransitionTime for Certificate "www" condition "Ready"' }
      - { at: now-70m, text: 'I0615 10:50:07.313183       1 controller.go:152] "re-queuing item due to optimistic locking on resource" logger="cert-manager.controller" error="Operation cannot be fulfilled on certificates.cert-manager.io \"www\": the object has been modified"' }

- name: a reinstalled backup operator has a new password for the old repository
  cause: unknown
  fact: invalid repository password
  resources:
    - { kind: Namespace, name: openshift-adp, status: { phase: Active } }
    - { kind: velero.io/BackupStorageLocation, namespace: openshift-adp, name: main-1, status: { phase: Available } }
    - { kind: velero.io/BackupRepository, namespace: openshift-adp, name: crm-main-1-kopia-8hx2c, created: now-50m, spec: { repositoryType: kopia, volumeNamespace: crm }, status: { phase: NotReady, message: "error to connect to backup repo: error to connect repo with storage: error to connect to repository: unable to create format manager: invalid repository password" } }
    - { kind: velero.io/Restore, namespace: openshift-adp, name: crm-restore, created: now-50m, spec: { backupName: crm-nightly }, status: { phase: PartiallyFailed, errors: 2, warnings: 7, completionTimestamp: now-47m } }
    - { kind: Deployment, namespace: openshift-adp, name: velero, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: velero } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-adp, name: velero-5579bc779-6cgv7, conditions: [ { type: Ready, status: "True", since: now-75m } ], created: now-75m, spec: { nodeName: $worker0, containers: [ { name: velero, image: registry.example.com/openshift-adp/velero:stable } ] }, status: { phase: Running, containerStatuses: [ { name: velero, ready: true, restartCount: 0, state: { running: { startedAt: now-75m } } } ] }, labels: { app: velero, pod-template-hash: 5579bc779 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: velero-5579bc779, controller: true } ] } }
  logs:
    openshift-adp/velero-5579bc779-6cgv7/velero:
      - { at: now-50m, text: 'level=warning msg="could not restore, ConfigMap \"kube-root-ca.crt\" already exists." restore=openshift-adp/crm-restore' }
      - { at: now-50m, repeat: 10, every: 300s, text: 'level=error msg="error checking repository for stale locks" backupRepo=openshift-adp/crm-main-1-kopia-8hx2c error="error to connect to backup repo: error to connect repo with storage: error to connect to repository: unable to create format manager: invalid repository password"' }

- name: the file system server evicted a node and its shared mounts are dead
  cause: unknown
  fact: evicting unresponsive client | blocklisted
  resources:
    - { kind: Namespace, name: media, status: { phase: Active } }
    - { kind: Namespace, name: openshift-storage, status: { phase: Active } }
    - { kind: ceph.rook.io/CephCluster, namespace: openshift-storage, name: ocs-storagecluster-cephcluster, status: { phase: Ready, ceph: { health: HEALTH_OK } } }
    - { kind: Deployment, namespace: openshift-storage, name: rook-ceph-mds-ocs-storagecluster-cephfilesystem-a, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: rook-ceph-mds-ocs-storagecluster-cephfilesystem-a } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: openshift-storage, name: rook-ceph-mds-ocs-storagecluster-cephfilesystem-a-58bcb946d-dfmvj, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: mds, image: registry.example.com/openshift-storage/mds:stable } ] }, status: { phase: Running, containerStatuses: [ { name: mds, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: rook-ceph-mds-ocs-storagecluster-cephfilesystem-a, pod-template-hash: 58bcb946d }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: rook-ceph-mds-ocs-storagecluster-cephfilesystem-a-58bcb946d, controller: true } ] } }
    - { kind: Deployment, namespace: media, name: transcoder, conditions: [ { type: Available, status: "False", since: now-54m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: transcoder } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: media, name: transcoder-cfcfc5789-9fx8l, conditions: [ { type: Ready, status: "False", since: now-54m, reason: ContainersNotReady, message: "containers with unready status: [worker]" }, { type: ContainersReady, status: "False", since: now-54m, reason: ContainersNotReady, message: "containers with unready status: [worker]" } ], created: now-54m, spec: { nodeName: $worker1, containers: [ { name: worker, image: registry.example.com/media/worker:stable } ], volumes: [ { name: data, persistentVolumeClaim: { claimName: assets } } ] }, status: { phase: Pending, containerStatuses: [ { name: worker, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } } ] }, labels: { app: transcoder, pod-template-hash: cfcfc5789 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: transcoder-cfcfc5789, controller: true } ] } }
    - { kind: PersistentVolumeClaim, namespace: media, name: assets, spec: { volumeName: pvc-7be0a3d5, accessModes: [ ReadWriteOnce ] }, status: { phase: Bound } }
    - { kind: PersistentVolume, name: pvc-7be0a3d5, spec: { claimRef: { namespace: media, name: assets } }, status: { phase: Bound } }
  events:
    - { object: Pod/media/transcoder-cfcfc5789-9fx8l, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "pvc-7be0a3d5" : rpc error: code = Internal desc = stat /var/lib/kubelet/plugins/kubernetes.io/csi/openshift-storage.cephfs.csi.ceph.com/4f1c/globalmount: permission denied', first: now-54m, at: now-1m, count: 27 }
  logs:
    openshift-storage/rook-ceph-mds-ocs-storagecluster-cephfilesystem-a-58bcb946d-dfmvj/mds:
      - { at: now-57m, text: "debug 0 log_channel(cluster) log [WRN] : evicting unresponsive client $worker1:csi-cephfs-node (284113), after 303.41 seconds" }
      - { at: now-57m, text: debug 1 mds.0.41 Evicting (and blocklisting) client session 284113 (v1:100.64.0.6:0/3187740215) }
  journals:
    dmesg:
      - { at: now-56m, node: $worker1, text: "ceph: mds0 rejected session" }
      - { at: now-56m, node: $worker1, text: "ceph: mds0 session blocklisted" }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-39m, labels: { namespace: media, pod: transcoder-cfcfc5789-9fx8l } }

- name: an imported virtual machine names a machine type that the emulator lacks
  cause: unknown
  fact: does not support machine type
  resources:
    - { kind: Namespace, name: vms, status: { phase: Active } }
    - { kind: kubevirt.io/VirtualMachine, namespace: vms, name: erp-01, conditions: [ { type: Ready, status: "False", since: now-35m, reason: GuestNotRunning, message: Guest VM is not reported as running } ], created: now-36m, spec: { runStrategy: Always }, status: { printableStatus: CrashLoopBackOff, startFailure: { consecutiveFailCount: 8 } } }
    - { kind: kubevirt.io/VirtualMachineInstance, namespace: vms, name: erp-01, conditions: [ { type: Ready, status: "False", since: now-2m, reason: GuestNotRunning, message: Guest VM is not reported as running }, { type: Synchronized, status: "False", since: now-2m, reason: Synchronizing with the Domain failed., message: "server error. command SyncVMI failed: \"LibvirtError(Code=67, Domain=10, Message='unsupported configuration: Emulator '/usr/libexec/qemu-kvm' does not support machine type 'pc-q35-6.2'')\"" } ], created: now-3m, spec: { domain: { machine: { type: pc-q35-6.2 } } }, status: { phase: Scheduled, nodeName: $worker0 } }
  events:
    - { object: VirtualMachineInstance/vms/erp-01, reason: SyncFailed, message: "server error. command SyncVMI failed: \"LibvirtError(Code=67, Domain=10, Message='unsupported configuration: Emulator '/usr/libexec/qemu-kvm' does not support machine type 'pc-q35-6.2'')\"", first: now-35m, at: now-1m, count: 60 }
    - { object: VirtualMachine/vms/erp-01, reason: SuccessfulDelete, message: Stopped the virtual machine by deleting the virtual machine instance, first: now-33m, at: now-5m, count: 8, type: Normal }

- name: secure boot refuses an unsigned driver module
  cause: unknown
  fact: Key was rejected by service | Loading of unsigned module is rejected
  resources:
    - { kind: Namespace, name: openshift-kmm, status: { phase: Active } }
    - { kind: kmm.sigs.x-k8s.io/Module, namespace: openshift-kmm, name: accel, created: now-66m, status: { moduleLoader: { desiredNumber: 1, nodesMatchingSelectorNumber: 1, availableNumber: 0 } } }
    - { kind: Pod, namespace: openshift-kmm, name: kmm-worker-$worker0-accel, conditions: [ { type: Ready, status: "False", since: now-65m, reason: ContainersNotReady, message: "containers with unready status: [worker]" }, { type: ContainersReady, status: "False", since: now-65m, reason: ContainersNotReady, message: "containers with unready status: [worker]" } ], created: now-65m, spec: { nodeName: $worker0, containers: [ { name: worker, image: registry.example.com/openshift-kmm/worker:stable } ] }, status: { phase: Running, containerStatuses: [ { name: worker, ready: false, started: false, restartCount: 18, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=worker } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: $worker0 }, metadata: { ownerReferences: [ { kind: NodeModulesConfig, name: $worker0, controller: true } ] } }
  events:
    - { object: Pod/openshift-kmm/kmm-worker-$worker0-accel, reason: BackOff, message: Back-off restarting failed container worker in pod kmm-worker-$worker0-accel_openshift-kmm, first: now-65m, at: now-1m, count: 260 }
  logs:
    openshift-kmm/kmm-worker-$worker0-accel/worker:
      - { at: now-124s, text: 'I0615 11:58:07.690801       1 funcs_kmod.go:12] "Starting worker" logger="kmm-worker"' }
      - { at: now-123s, text: 'I0615 11:58:07.628708       1 modprobe.go:33] "Running modprobe" logger="kmm-worker" command="/usr/sbin/modprobe -vd /tmp/opt accel"' }
      - { at: now-122s, text: "I0615 11:58:07.142715       1 cmdlogger.go:70] \"modprobe: ERROR: could not insert 'accel': Key was rejected by service\" logger=\"kmm-worker.modprobe.stderr\"" }
      - { at: now-121s, text: 'E0615 11:58:07.660067       1 cmdutils.go:11] "Fatal error" err="error while waiting on the command: exit status 1" logger="kmm-worker"' }
    openshift-kmm/kmm-worker-$worker0-accel/worker:previous:
      - { at: now-124s, text: 'I0615 11:58:07.690801       1 funcs_kmod.go:12] "Starting worker" logger="kmm-worker"' }
      - { at: now-123s, text: 'I0615 11:58:07.628708       1 modprobe.go:33] "Running modprobe" logger="kmm-worker" command="/usr/sbin/modprobe -vd /tmp/opt accel"' }
      - { at: now-122s, text: "I0615 11:58:07.142715       1 cmdlogger.go:70] \"modprobe: ERROR: could not insert 'accel': Key was rejected by service\" logger=\"kmm-worker.modprobe.stderr\"" }
      - { at: now-121s, text: 'E0615 11:58:07.660067       1 cmdutils.go:11] "Fatal error" err="error while waiting on the command: exit status 1" logger="kmm-worker"' }
  journals:
    dmesg:
      - { at: now-65m, repeat: 13, every: 300s, node: $worker0, text: Loading of unsigned module is rejected }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-50m, labels: { namespace: openshift-kmm, pod: kmm-worker-$worker0-accel, container: worker } }

- name: load balancer speakers hold different gossip keys and both answer for one address
  cause: unknown
  fact: No installed keys could decrypt the message
  resources:
    - { kind: Namespace, name: metallb-system, status: { phase: Active } }
    - { kind: DaemonSet, namespace: metallb-system, name: speaker, status: { desiredNumberScheduled: 2, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: 2 } }
    - { kind: Pod, namespace: metallb-system, name: speaker-6fj2w, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: speaker, image: registry.example.com/metallb-system/speaker:stable } ] }, status: { phase: Running, containerStatuses: [ { name: speaker, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: speaker }, metadata: { ownerReferences: [ { kind: DaemonSet, name: speaker, controller: true } ] } }
    - { kind: Pod, namespace: metallb-system, name: speaker-t9c4x, conditions: [ { type: Ready, status: "True", since: now-47m } ], created: now-47m, spec: { nodeName: $worker1, containers: [ { name: speaker, image: registry.example.com/metallb-system/speaker:stable } ] }, status: { phase: Running, containerStatuses: [ { name: speaker, ready: true, restartCount: 0, state: { running: { startedAt: now-47m } } } ] }, labels: { app: speaker }, metadata: { ownerReferences: [ { kind: DaemonSet, name: speaker, controller: true } ] } }
    - { kind: Namespace, name: mqtt, status: { phase: Active } }
    - { kind: Service, namespace: mqtt, name: broker, spec: { type: LoadBalancer, ports: [ { port: 8883 } ] }, status: { loadBalancer: { ingress: [ { ip: 192.0.2.40 } ] } } }
  events:
    - { object: Service/mqtt/broker, reason: nodeAssigned, message: announcing from node "$worker0" with protocol "layer2", first: now-46m, at: now-1m, count: 14, type: Normal }
    - { object: Service/mqtt/broker, reason: nodeAssigned, message: announcing from node "$worker1" with protocol "layer2", first: now-46m, at: now-1m, count: 14, type: Normal }
  logs:
    metallb-system/speaker-6fj2w/speaker:
      - { at: now-46m, repeat: 46, every: 60s, text: '{"caller":"net.go:242","component":"Memberlist","level":"error","msg":"memberlist: failed to receive: No installed keys could decrypt the message from=10.0.128.3:48210"}' }
    metallb-system/speaker-t9c4x/speaker:
      - { at: now-46m, repeat: 46, every: 60s, text: '{"caller":"speakerlist.go:274","error":"1 error occurred:\n\t* Failed to join 10.0.128.2:9122: No installed keys could decrypt the message\n\n","expected":1,"joined":0,"level":"error","msg":"partial join","op":"memberDiscovery"}' }

- name: an old envoy filter makes the gateway reject its listeners
  cause: unknown
  fact: Didn't find a registered implementation for name
  resources:
    - { kind: Namespace, name: istio-system, status: { phase: Active } }
    - { kind: networking.istio.io/EnvoyFilter, namespace: istio-system, name: add-tenant-header, spec: { configPatches: [ { applyTo: HTTP_FILTER, patch: { operation: INSERT_BEFORE, value: { name: envoy.lua } } } ] } }
    - { kind: Deployment, namespace: istio-system, name: istiod, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: istiod } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: istio-system, name: istiod-bc44f7fd5-n2mld, conditions: [ { type: Ready, status: "True", since: now-32m } ], created: now-32m, spec: { nodeName: $worker0, containers: [ { name: discovery, image: registry.example.com/istio-system/discovery:stable } ] }, status: { phase: Running, containerStatuses: [ { name: discovery, ready: true, restartCount: 0, state: { running: { startedAt: now-32m } } } ] }, labels: { app: istiod, pod-template-hash: bc44f7fd5 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: istiod-bc44f7fd5, controller: true } ] } }
    - { kind: Deployment, namespace: istio-system, name: istio-ingressgateway, conditions: [ { type: Available, status: "False", since: now-30m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: istio-ingressgateway } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: istio-system, name: istio-ingressgateway-7448fbdd7-kds7f, conditions: [ { type: Ready, status: "False", since: now-30m, reason: ContainersNotReady, message: "containers with unready status: [istio-proxy]" }, { type: ContainersReady, status: "False", since: now-30m, reason: ContainersNotReady, message: "containers with unready status: [istio-proxy]" } ], created: now-30m, spec: { nodeName: $worker0, containers: [ { name: istio-proxy, image: registry.example.com/istio-system/istio-proxy:stable } ] }, status: { phase: Running, containerStatuses: [ { name: istio-proxy, ready: false, restartCount: 0, state: { running: { startedAt: now-30m } } } ] }, labels: { app: istio-ingressgateway, pod-template-hash: 7448fbdd7 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: istio-ingressgateway-7448fbdd7, controller: true } ] } }
  events:
    - { object: Pod/istio-system/istio-ingressgateway-7448fbdd7-kds7f, reason: Unhealthy, message: "Readiness probe failed: HTTP probe failed with statuscode: 503", first: now-30m, at: now-1m, count: 800 }
  logs:
    istio-system/istiod-bc44f7fd5-n2mld/discovery:
      - { at: now-30m, repeat: 15, every: 120s, text: "warn\tads\tADS:LDS: ACK ERROR istio-ingressgateway-7448fbdd7-kds7f.istio-system-12 Internal:Error adding/updating listener(s) 0.0.0.0_8443: Didn't find a registered implementation for name: 'envoy.lua'" }
    istio-system/istio-ingressgateway-7448fbdd7-kds7f/istio-proxy:
      - { at: now-30m, repeat: 15, every: 120s, text: "warning\tenvoy config\tgRPC config for type.googleapis.com/envoy.config.listener.v3.Listener rejected: Error adding/updating listener(s) 0.0.0.0_8443: Didn't find a registered implementation for name: 'envoy.lua'" }
      - { at: now-30m, repeat: 90, every: 20s, text: "warn\tEnvoy proxy is NOT ready: config received from XDS server, but was rejected: cds updates: 1 successful, 0 rejected; lds updates: 0 successful, 1 rejected" }
  alerts:
    - { name: KubeDeploymentReplicasMismatch, severity: warning, since: now-15m, labels: { namespace: istio-system, deployment: istio-ingressgateway } }

- name: the search database of the hub runs out of shared memory
  cause: unknown
  fact: could not resize shared memory segment
  resources:
    - { kind: Namespace, name: open-cluster-management, status: { phase: Active } }
    - { kind: Deployment, namespace: open-cluster-management, name: search-postgres, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: search-postgres } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: open-cluster-management, name: search-postgres-d694f4cf9-v7hdk, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: search-postgres, image: registry.example.com/open-cluster-management/search-postgres:stable } ] }, status: { phase: Running, containerStatuses: [ { name: search-postgres, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: search-postgres, pod-template-hash: d694f4cf9 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: search-postgres-d694f4cf9, controller: true } ] } }
    - { kind: Deployment, namespace: open-cluster-management, name: search-api, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: search-api } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: open-cluster-management, name: search-api-4bc684489-pzn5k, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker1, containers: [ { name: search-api, image: registry.example.com/open-cluster-management/search-api:stable } ] }, status: { phase: Running, containerStatuses: [ { name: search-api, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: search-api, pod-template-hash: 4bc684489 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: search-api-4bc684489, controller: true } ] } }
  logs:
    open-cluster-management/search-postgres-d694f4cf9-v7hdk/search-postgres:
      - { at: now-86m, repeat: 80, every: 65s, text: '[2114] ERROR:  could not resize shared memory segment "/PostgreSQL.18822${n}" to 33554432 bytes: No space left on device' }
      - { at: now-86m, repeat: 80, every: 65s, text: '[1] LOG:  background worker "parallel worker" (PID 2119) exited with exit code 1' }
    open-cluster-management/search-api-4bc684489-pzn5k/search-api:
      - { at: now-86m, repeat: 80, every: 65s, text: 'E0615 10:34:07.862377       1 search.go:212] Error resolving query. Error: ERROR: could not resize shared memory segment "/PostgreSQL.18822${n}" to 33554432 bytes: No space left on device (SQLSTATE 53100)' }
      - { at: now-80m, repeat: 16, every: 300s, text: "W0615 10:40:07.184826       1 slowLog.go:31] Slow request: resolveItems took 6.4s" }

- name: a database stops writing to avoid transaction wraparound
  cause: unknown
  fact: not accepting commands to avoid wraparound data loss | wraparound
  resources:
    - { kind: Namespace, name: orders, status: { phase: Active } }
    - { kind: StatefulSet, namespace: orders, name: orders-db, spec: { replicas: 1, selector: { matchLabels: { app: orders-db } } }, status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: orders, name: orders-db-0, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: postgres, image: registry.example.com/orders/postgres:stable } ] }, status: { phase: Running, containerStatuses: [ { name: postgres, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: orders-db }, metadata: { ownerReferences: [ { kind: StatefulSet, name: orders-db, controller: true } ] } }
    - { kind: Deployment, namespace: orders, name: order-api, conditions: [ { type: Available, status: "False", since: now-42m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: order-api } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: orders, name: order-api-8fd9d789b-hsr4g, conditions: [ { type: Ready, status: "False", since: now-42m, reason: ContainersNotReady, message: "containers with unready status: [api]" }, { type: ContainersReady, status: "False", since: now-42m, reason: ContainersNotReady, message: "containers with unready status: [api]" } ], created: now-3d, spec: { nodeName: $worker1, containers: [ { name: api, image: registry.example.com/orders/api:stable } ] }, status: { phase: Running, containerStatuses: [ { name: api, ready: false, restartCount: 0, state: { running: { startedAt: now-42m } } } ] }, labels: { app: order-api, pod-template-hash: 8fd9d789b }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: order-api-8fd9d789b, controller: true } ] } }
  events:
    - { object: Pod/orders/order-api-8fd9d789b-hsr4g, reason: Unhealthy, message: "Readiness probe failed: HTTP probe failed with statuscode: 503", first: now-42m, at: now-1m, count: 250 }
  logs:
    orders/orders-db-0/postgres:
      - { at: now-115m, repeat: 12, every: 600s, text: "[771] WARNING:  oldest xmin is far in the past" }
      - { at: now-43m, repeat: 129, every: 20s, text: '[9032] ERROR:  database is not accepting commands to avoid wraparound data loss in database "orders"' }
      - { at: now-43m, repeat: 129, every: 20s, text: "[9032] HINT:  Stop the postmaster and vacuum that database in single-user mode." }
    orders/order-api-8fd9d789b-hsr4g/api:
      - { at: now-43m, repeat: 86, every: 30s, text: "ERROR health: write check failed, SQLSTATE 54000" }
  alerts:
    - { name: KubeDeploymentReplicasMismatch, severity: warning, since: now-27m, labels: { namespace: orders, deployment: order-api } }

- name: no galera node may start the cluster after all stopped at once
  cause: unknown
  fact: It may not be safe to bootstrap the cluster from this node | safe_to_bootstrap
  resources:
    - { kind: Namespace, name: crm, status: { phase: Active } }
    - { kind: StatefulSet, namespace: crm, name: galera, spec: { replicas: 3, selector: { matchLabels: { app: galera } } }, status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 } }
    - { kind: Pod, namespace: crm, name: galera-0, conditions: [ { type: Ready, status: "False", since: now-73m, reason: ContainersNotReady, message: "containers with unready status: [mariadb]" }, { type: ContainersReady, status: "False", since: now-73m, reason: ContainersNotReady, message: "containers with unready status: [mariadb]" } ], created: now-73m, spec: { nodeName: $worker0, containers: [ { name: mariadb, image: registry.example.com/crm/mariadb:stable } ] }, status: { phase: Running, containerStatuses: [ { name: mariadb, ready: false, started: false, restartCount: 19, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=mariadb } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: galera }, metadata: { ownerReferences: [ { kind: StatefulSet, name: galera, controller: true } ] } }
    - { kind: Deployment, namespace: crm, name: crm-web, conditions: [ { type: Available, status: "False", since: now-71m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: crm-web } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: crm, name: crm-web-486d579fd-4xzgp, conditions: [ { type: Ready, status: "False", since: now-71m, reason: ContainersNotReady, message: "containers with unready status: [web]" }, { type: ContainersReady, status: "False", since: now-71m, reason: ContainersNotReady, message: "containers with unready status: [web]" } ], created: now-71m, spec: { nodeName: $worker2, containers: [ { name: web, image: registry.example.com/crm/web:stable } ] }, status: { phase: Running, containerStatuses: [ { name: web, ready: false, started: false, restartCount: 19, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=web } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: crm-web, pod-template-hash: 486d579fd }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: crm-web-486d579fd, controller: true } ] } }
  events:
    - { object: Pod/crm/galera-0, reason: BackOff, message: Back-off restarting failed container mariadb in pod galera-0_crm, first: now-73m, at: now-1m, count: 292 }
    - { object: Pod/crm/crm-web-486d579fd-4xzgp, reason: BackOff, message: Back-off restarting failed container web in pod crm-web-486d579fd-4xzgp_crm, first: now-71m, at: now-1m, count: 284 }
  logs:
    crm/galera-0/mariadb:
      - { at: now-124s, text: "0 [Note] WSREP: Found saved state: 4c1d7e52-0a11-11ef-9d3b-6a2f1c8e7b40:-1, safe_to_bootstrap: 0" }
      - { at: now-123s, text: "0 [ERROR] WSREP: It may not be safe to bootstrap the cluster from this node. It was not the last one to leave the cluster and may not contain all the updates. To force cluster bootstrap with this node, edit the grastate.dat file manually and set safe_to_bootstrap to 1 ." }
      - { at: now-122s, text: "0 [ERROR] WSREP: wsrep::connect(gcomm://) failed: 7" }
      - { at: now-121s, text: "0 [ERROR] Aborting" }
    crm/galera-0/mariadb:previous:
      - { at: now-124s, text: "0 [Note] WSREP: Found saved state: 4c1d7e52-0a11-11ef-9d3b-6a2f1c8e7b40:-1, safe_to_bootstrap: 0" }
      - { at: now-123s, text: "0 [ERROR] WSREP: It may not be safe to bootstrap the cluster from this node. It was not the last one to leave the cluster and may not contain all the updates. To force cluster bootstrap with this node, edit the grastate.dat file manually and set safe_to_bootstrap to 1 ." }
      - { at: now-122s, text: "0 [ERROR] WSREP: wsrep::connect(gcomm://) failed: 7" }
      - { at: now-121s, text: "0 [ERROR] Aborting" }
    crm/crm-web-486d579fd-4xzgp/web:
      - { at: now-121s, text: "OperationalError: (2002, \"Can't connect to server on 'galera' (115)\")" }
    crm/crm-web-486d579fd-4xzgp/web:previous:
      - { at: now-121s, text: "OperationalError: (2002, \"Can't connect to server on 'galera' (115)\")" }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-58m, labels: { namespace: crm, pod: galera-0, container: mariadb } }
    - { name: KubePodCrashLooping, severity: warning, since: now-56m, labels: { namespace: crm, pod: crm-web-486d579fd-4xzgp, container: web } }

- name: a document store skipped a major version
  cause: unknown
  fact: Invalid featureCompatibilityVersion | Wrong mongod version
  resources:
    - { kind: Namespace, name: catalog, status: { phase: Active } }
    - { kind: StatefulSet, namespace: catalog, name: mongo, spec: { replicas: 1, selector: { matchLabels: { app: mongo } } }, status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 } }
    - { kind: Pod, namespace: catalog, name: mongo-0, conditions: [ { type: Ready, status: "False", since: now-20m, reason: ContainersNotReady, message: "containers with unready status: [mongod]" }, { type: ContainersReady, status: "False", since: now-20m, reason: ContainersNotReady, message: "containers with unready status: [mongod]" } ], created: now-20m, spec: { nodeName: $worker0, containers: [ { name: mongod, image: registry.example.com/catalog/mongod:stable } ] }, status: { phase: Running, containerStatuses: [ { name: mongod, ready: false, started: false, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=mongod } }, lastState: { terminated: { exitCode: 62, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: mongo }, metadata: { ownerReferences: [ { kind: StatefulSet, name: mongo, controller: true } ] } }
  events:
    - { object: Pod/catalog/mongo-0, reason: BackOff, message: Back-off restarting failed container mongod in pod mongo-0_catalog, first: now-20m, at: now-1m, count: 80 }
  logs:
    catalog/mongo-0/mongod:
      - { at: now-125s, text: "{\"s\":\"W\",\"c\":\"CONTROL\",\"id\":22178,\"ctx\":\"initandlisten\",\"msg\":\"/sys/kernel/mm/transparent_hugepage/enabled is 'always'. We suggest setting it to 'never'\"}" }
      - { at: now-124s, text: '{"s":"F","c":"CONTROL","id":20573,"ctx":"initandlisten","msg":"Wrong mongod version","attr":{"error":"UPGRADE PROBLEM: Found an invalid featureCompatibilityVersion document (ERROR: Location4926900: Invalid featureCompatibilityVersion document in admin.system.version: { _id: \"featureCompatibilityVersion\", version: \"5.0\" }"}}' }
      - { at: now-123s, text: '{"s":"I","c":"NETWORK","id":20562,"ctx":"initandlisten","msg":"Shutdown: going to close listening sockets"}' }
      - { at: now-122s, text: '{"s":"I","c":"STORAGE","id":22320,"ctx":"initandlisten","msg":"Shutting down journal flusher thread"}' }
      - { at: now-121s, text: '{"s":"I","c":"CONTROL","id":23138,"ctx":"initandlisten","msg":"Shutting down","attr":{"exitCode":62}}' }
    catalog/mongo-0/mongod:previous:
      - { at: now-125s, text: "{\"s\":\"W\",\"c\":\"CONTROL\",\"id\":22178,\"ctx\":\"initandlisten\",\"msg\":\"/sys/kernel/mm/transparent_hugepage/enabled is 'always'. We suggest setting it to 'never'\"}" }
      - { at: now-124s, text: '{"s":"F","c":"CONTROL","id":20573,"ctx":"initandlisten","msg":"Wrong mongod version","attr":{"error":"UPGRADE PROBLEM: Found an invalid featureCompatibilityVersion document (ERROR: Location4926900: Invalid featureCompatibilityVersion document in admin.system.version: { _id: \"featureCompatibilityVersion\", version: \"5.0\" }"}}' }
      - { at: now-123s, text: '{"s":"I","c":"NETWORK","id":20562,"ctx":"initandlisten","msg":"Shutdown: going to close listening sockets"}' }
      - { at: now-122s, text: '{"s":"I","c":"STORAGE","id":22320,"ctx":"initandlisten","msg":"Shutting down journal flusher thread"}' }
      - { at: now-121s, text: '{"s":"I","c":"CONTROL","id":23138,"ctx":"initandlisten","msg":"Shutting down","attr":{"exitCode":62}}' }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-5m, labels: { namespace: catalog, pod: mongo-0, container: mongod } }

- name: a restarted vault stays sealed and no secret is refreshed
  cause: unknown
  fact: Vault is sealed | Sealed true
  resources:
    - { kind: Namespace, name: vault, status: { phase: Active } }
    - { kind: Namespace, name: payments, status: { phase: Active } }
    - { kind: StatefulSet, namespace: vault, name: vault, spec: { replicas: 1, selector: { matchLabels: { app: vault } } }, status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 } }
    - { kind: Pod, namespace: vault, name: vault-0, conditions: [ { type: Ready, status: "False", since: now-95m, reason: ContainersNotReady, message: "containers with unready status: [vault]" }, { type: ContainersReady, status: "False", since: now-95m, reason: ContainersNotReady, message: "containers with unready status: [vault]" } ], created: now-95m, spec: { nodeName: $worker0, containers: [ { name: vault, image: registry.example.com/vault/vault:stable } ] }, status: { phase: Running, containerStatuses: [ { name: vault, ready: false, restartCount: 0, state: { running: { startedAt: now-95m } } } ] }, labels: { app: vault }, metadata: { ownerReferences: [ { kind: StatefulSet, name: vault, controller: true } ] } }
    - { kind: external-secrets.io/ClusterSecretStore, name: vault, conditions: [ { type: Ready, status: "False", since: now-93m, reason: InvalidProviderConfig, message: unable to create client } ] }
    - { kind: external-secrets.io/ExternalSecret, namespace: payments, name: gateway-keys, conditions: [ { type: Ready, status: "False", since: now-90m, reason: SecretSyncedError, message: could not get secret data from provider } ] }
  events:
    - {
        object: Pod/vault/vault-0,
        reason: Unhealthy,
        message: "Readiness probe failed: Key Value

          Seal Type shamir

          Initialized true

          Sealed true

          Total Shares 5

          Threshold 3

          Unseal Progress 0/3",
        first: now-95m,
        at: now-1m,
        count: 1100
      }
    - {
        object: ExternalSecret/payments/gateway-keys,
        reason: UpdateFailed,
        message: "unable to log in with Kubernetes auth: Error making API request.


          URL: PUT https://vault.vault.svc:8200/v1/auth/kubernetes/login

          Code: 503. Errors:


          * Vault is sealed",
        first: now-90m,
        at: now-1m,
        count: 45
      }
  logs:
    vault/vault-0/vault:
      - { at: now-95m, text: "==> Vault server started! Log data will stream in below:" }
      - { at: now-95m, text: '[INFO]  proxy environment: http_proxy="" https_proxy="" no_proxy=""' }
  alerts:
    - { name: KubeStatefulSetReplicasMismatch, severity: warning, since: now-80m, labels: { namespace: vault, statefulset: vault } }

- name: an external database of quay lacks the trigram extension
  cause: unknown
  fact: operator class "gin_trgm_ops" does not exist
  resources:
    - { kind: Namespace, name: quay, status: { phase: Active } }
    - { kind: quay.redhat.com/QuayRegistry, namespace: quay, name: registry, conditions: [ { type: Available, status: "False", since: now-57m, reason: MigrationsInProgress, message: running database migrations } ], created: now-58m }
    - { kind: Job, namespace: quay, name: registry-quay-app-upgrade, created: now-57m, status: { active: 1 } }
    - { kind: Pod, namespace: quay, name: registry-quay-app-upgrade-m2v8c, conditions: [ { type: Ready, status: "False", since: now-57m, reason: ContainersNotReady, message: "containers with unready status: [quay-app-upgrade]" }, { type: ContainersReady, status: "False", since: now-57m, reason: ContainersNotReady, message: "containers with unready status: [quay-app-upgrade]" } ], created: now-57m, spec: { nodeName: $worker0, containers: [ { name: quay-app-upgrade, image: registry.example.com/quay/quay-app-upgrade:stable } ] }, status: { phase: Running, containerStatuses: [ { name: quay-app-upgrade, ready: false, started: false, restartCount: 16, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=quay-app-upgrade } }, lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } } } ] }, labels: { app: registry-quay-app-upgrade }, metadata: { ownerReferences: [ { kind: Job, name: registry-quay-app-upgrade, controller: true } ] } }
  events:
    - { object: Pod/quay/registry-quay-app-upgrade-m2v8c, reason: BackOff, message: Back-off restarting failed container quay-app-upgrade in pod registry-quay-app-upgrade-m2v8c_quay, first: now-57m, at: now-1m, count: 228 }
  logs:
    quay/registry-quay-app-upgrade-m2v8c/quay-app-upgrade:
      - { at: now-126s, text: "Entering migration mode to version: head" }
      - { at: now-125s, text: "INFO  [alembic.runtime.migration] Running upgrade 0cf50323c78b -> e2894a3a3c19, Add full text search indexing for repo name and description." }
      - { at: now-124s, text: "Traceback (most recent call last):" }
      - { at: now-123s, text: '  File "/app/lib/python3.9/site-packages/sqlalchemy/engine/default.py", line 736, in do_execute' }
      - { at: now-122s, text: 'sqlalchemy.exc.ProgrammingError: (psycopg2.errors.UndefinedObject) operator class "gin_trgm_ops" does not exist for access method "gin"' }
      - { at: now-121s, text: "[SQL: CREATE INDEX repository_name__fulltext ON repository USING gin (name gin_trgm_ops)]" }
    quay/registry-quay-app-upgrade-m2v8c/quay-app-upgrade:previous:
      - { at: now-126s, text: "Entering migration mode to version: head" }
      - { at: now-125s, text: "INFO  [alembic.runtime.migration] Running upgrade 0cf50323c78b -> e2894a3a3c19, Add full text search indexing for repo name and description." }
      - { at: now-124s, text: "Traceback (most recent call last):" }
      - { at: now-123s, text: '  File "/app/lib/python3.9/site-packages/sqlalchemy/engine/default.py", line 736, in do_execute' }
      - { at: now-122s, text: 'sqlalchemy.exc.ProgrammingError: (psycopg2.errors.UndefinedObject) operator class "gin_trgm_ops" does not exist for access method "gin"' }
      - { at: now-121s, text: "[SQL: CREATE INDEX repository_name__fulltext ON repository USING gin (name gin_trgm_ops)]" }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-42m, labels: { namespace: quay, pod: registry-quay-app-upgrade-m2v8c, container: quay-app-upgrade } }

- name: a java service reaches the process limit of its pod
  cause: unknown
  fact: unable to create native thread | pthread_create failed (EAGAIN)
  resources:
    - { kind: Namespace, name: pricing, status: { phase: Active } }
    - { kind: Deployment, namespace: pricing, name: quote-engine, conditions: [ { type: Available, status: "False", since: now-26m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: quote-engine } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: pricing, name: quote-engine-8f87bd458-pbpwl, conditions: [ { type: Ready, status: "False", since: now-26m, reason: ContainersNotReady, message: "containers with unready status: [app]" }, { type: ContainersReady, status: "False", since: now-26m, reason: ContainersNotReady, message: "containers with unready status: [app]" } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: app, image: registry.example.com/pricing/app:stable } ] }, status: { phase: Running, containerStatuses: [ { name: app, ready: false, restartCount: 0, state: { running: { startedAt: now-26m } } } ] }, labels: { app: quote-engine, pod-template-hash: 8f87bd458 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: quote-engine-8f87bd458, controller: true } ] } }
  events:
    - { object: Pod/pricing/quote-engine-8f87bd458-pbpwl, reason: Unhealthy, message: 'Readiness probe failed: Get "http://10.131.0.44:8080/ready": context deadline exceeded (Client.Timeout exceeded while awaiting headers)', first: now-26m, at: now-1m, count: 150 }
  logs:
    pricing/quote-engine-8f87bd458-pbpwl/app:
      - { at: now-28m, repeat: 56, every: 30s, text: '[warning][os,thread] Failed to start thread "Unknown thread" - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k, guardsize: 0k, detached.' }
      - { at: now-28m, repeat: 56, every: 30s, text: "ERROR [http-nio-8080-Poller] java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached" }
      - { at: now-25m, repeat: 7, every: 240s, text: WARN HikariPool-1 - Thread starvation or clock leap detected (housekeeper delta=1m2s) }
  alerts:
    - { name: KubeDeploymentReplicasMismatch, severity: warning, since: now-11m, labels: { namespace: pricing, deployment: quote-engine } }

- name: a consumer meets a record that it cannot decode and never moves on
  cause: unknown
  fact: Unknown magic byte | Error deserializing key/value for partition scans-4
  resources:
    - { kind: Namespace, name: tracking, status: { phase: Active } }
    - { kind: Deployment, namespace: tracking, name: scan-consumer, conditions: [ { type: Available, status: "True", since: now-4000m, reason: MinimumReplicasAvailable } ], spec: { replicas: 1, selector: { matchLabels: { app: scan-consumer } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 } }
    - { kind: Pod, namespace: tracking, name: scan-consumer-9dc9f6965-n4mgc, conditions: [ { type: Ready, status: "True", since: now-3d } ], created: now-3d, spec: { nodeName: $worker0, containers: [ { name: consumer, image: registry.example.com/tracking/consumer:stable } ] }, status: { phase: Running, containerStatuses: [ { name: consumer, ready: true, restartCount: 0, state: { running: { startedAt: now-3d } } } ] }, labels: { app: scan-consumer, pod-template-hash: 9dc9f6965 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: scan-consumer-9dc9f6965, controller: true } ] } }
  logs:
    tracking/scan-consumer-9dc9f6965-n4mgc/consumer:
      - { at: now-108m, repeat: 162, every: 40s, text: "ERROR o.s.k.l.KafkaMessageListenerContainer - Consumer exception: org.apache.kafka.common.errors.RecordDeserializationException: Error deserializing key/value for partition scans-4 at offset 9120433. If needed, please seek past the record to continue consumption." }
      - { at: now-108m, repeat: 162, every: 40s, text: "Caused by: org.apache.kafka.common.errors.SerializationException: Unknown magic byte!" }
      - { at: now-99m, repeat: 11, every: 540s, text: "INFO o.a.k.c.NetworkClient - [Consumer clientId=scan-1, groupId=scan] Node -1 disconnected." }
  alerts:
    - { name: KafkaConsumerLagHigh, severity: warning, since: now-88m, labels: { namespace: tracking, consumergroup: scan, topic: scans } }

- name: a virtual function is given a minimum rate that its card does not offer
  cause: unknown
  fact: failed to set vf 3 min_tx_rate | Invalid min tx rate
  resources:
    - { kind: Namespace, name: openshift-sriov-network-operator, status: { phase: Active } }
    - { kind: Namespace, name: core5g, status: { phase: Active } }
    - { kind: sriovnetwork.openshift.io/SriovNetwork, namespace: openshift-sriov-network-operator, name: n3, spec: { resourceName: intel_n3, networkNamespace: core5g, minTxRate: 2000, maxTxRate: 5000 } }
    - { kind: sriovnetwork.openshift.io/SriovNetworkNodeState, namespace: openshift-sriov-network-operator, name: $worker0, status: { syncStatus: Succeeded } }
    - { kind: Deployment, namespace: core5g, name: upf, conditions: [ { type: Available, status: "False", since: now-63m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. } ], spec: { replicas: 1, selector: { matchLabels: { app: upf } } }, status: { replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1 } }
    - { kind: Pod, namespace: core5g, name: upf-f5d769b85-mst7r, conditions: [ { type: Ready, status: "False", since: now-63m, reason: ContainersNotReady, message: "containers with unready status: [upf]" }, { type: ContainersReady, status: "False", since: now-63m, reason: ContainersNotReady, message: "containers with unready status: [upf]" } ], created: now-63m, spec: { nodeName: $worker0, containers: [ { name: upf, image: registry.example.com/core5g/upf:stable } ] }, status: { phase: Pending, containerStatuses: [ { name: upf, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } } ] }, labels: { app: upf, pod-template-hash: f5d769b85 }, metadata: { ownerReferences: [ { kind: ReplicaSet, name: upf-f5d769b85, controller: true } ] } }
  events:
    - { object: Pod/core5g/upf-f5d769b85-mst7r, reason: FailedCreatePodSandBox, message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_upf-f5d769b85-mst7r_core5g_0: error adding pod core5g_upf-f5d769b85-mst7r to CNI network "multus-cni-network": [core5g/upf-f5d769b85-mst7r:n3]: error adding container to network "n3": SRIOV-CNI failed to configure VF "failed to set vf 3 min_tx_rate to 2000 Mbps: max_tx_rate to 5000 Mbps: invalid argument"', first: now-63m, at: now-1m, count: 250 }
    - { object: Pod/core5g/upf-f5d769b85-mst7r, reason: AddedInterface, message: "Add eth0 [10.131.0.61/23]", first: now-63m, at: now-1m, count: 250, type: Normal }
  journals:
    dmesg:
      - { at: now-63m, repeat: 63, every: 60s, node: $worker0, text: "i40e 0000:3b:00.0: Invalid min tx rate (2000) (greater than 0) specified for VF 3." }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-48m, labels: { namespace: core5g, pod: upf-f5d769b85-mst7r } }
