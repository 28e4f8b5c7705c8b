- name: oauth tokens are encrypted with a key that was deleted
  cause: unknown
  fact: no matching key was found for the provided AES transformer
  resources:
    - { kind: config.openshift.io/APIServer, name: cluster, spec: { encryption: { type: aescbc } } }
    - kind: ClusterOperator
      name: authentication
      conditions:
        - type: Degraded
          status: True
          since: now-62m
          reason: EncryptionMigrationController_Error
          message: 'EncryptionMigrationControllerDegraded: migration of oauth.openshift.io/oauthaccesstokens failed: failed to list resources: the server is currently unable to handle the request'
        - { type: Progressing, status: True, since: now-66m, reason: EncryptionMigrationController_Migrating, message: 'EncryptionMigrationControllerProgressing: migrating resources to a new write key: [oauth.openshift.io/oauthaccesstokens]' }
  events:
    - { object: Deployment/openshift-authentication-operator/authentication-operator, type: Normal, reason: EncryptionKeyCreated, message: 'Secret "encryption-key-openshift-oauth-apiserver-4" successfully created: "key-does-not-exist"', at: now-71m }
  logs:
    openshift-oauth-apiserver/apiserver-*/oauth-apiserver:
      - { at: now-67m, repeat: 133, every: 30s, text: 'E0615 10:53:00.418220       1 cacher.go:478] cacher (oauthaccesstokens.oauth.openshift.io): unexpected ListAndWatch error: failed to list *oauth.OAuthAccessToken: unable to transform key "/openshift.io/oauth/accesstokens/sha256~example${n}": no matching key was found for the provided AES transformer; reinitializing...' }
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - { at: now-66m, repeat: 195, every: 20s, text: 'E0615 10:54:00.100931      16 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"' }
    openshift-console/console-*/console:
      - { at: now-60m, repeat: 12, every: 5m, text: 'E0615 11:00:00.731504       1 middleware.go:37] authentication failed: http: named cookie not present' }

- name: a named api certificate was stored with the wrong key
  cause: unknown
  fact: private key does not match public key
  resources:
    - kind: config.openshift.io/APIServer
      name: cluster
      spec: { servingCerts: { namedCertificates: [{ names: [api.$domain], servingCertificate: { name: api-serving-2025 } }] } }
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - type: Degraded
          status: True
          since: now-31m
          reason: StaticPods_Error
          message: 'StaticPodsDegraded: pod/kube-apiserver-$master1 container "kube-apiserver" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=kube-apiserver pod=kube-apiserver-$master1_openshift-kube-apiserver(5be1c07a)'
        - { type: Progressing, status: True, since: now-38m, reason: NodeInstaller, message: 'NodeInstallerProgressing: 3 nodes are at revision 9; 0 nodes have achieved new revision 10' }
    - kind: Pod
      namespace: openshift-kube-apiserver
      name: kube-apiserver-$master1
      conditions: [&pUnready { type: Ready, status: False, since: now-34m, reason: ContainersNotReady, message: 'containers with unready status: [kube-apiserver]' }]
      status:
        containerStatuses:
          - &pCrash
            name: kube-apiserver
            ready: false
            restartCount: 11
            state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } }
            lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } }
  events:
    - &pBackOff { object: Pod/openshift-kube-apiserver/kube-apiserver-$master1, reason: BackOff, message: Back-off restarting failed container, count: 142, first: now-33m, at: now-1m }
    - { object: Deployment/openshift-kube-apiserver-operator/kube-apiserver-operator, type: Normal, reason: RevisionTriggered, message: new revision 10 triggered by "required configmap/config has changed", at: now-39m }
  logs:
    openshift-kube-apiserver/kube-apiserver-$master1/kube-apiserver:previous:
      - { at: now-125s, text: 'Flag --openshift-config has been deprecated, to be removed' }
      - 'W0615 11:57:56.204411      16 feature_gate.go:246] Setting GA feature gate CSIMigration=true. It will be removed in a future release.'
      - 'I0615 11:57:57.011874      16 dynamic_serving_content.go:113] "Loaded a new cert/key pair" name="sni-serving-cert::/etc/kubernetes/static-pod-certs/secrets/localhost-serving-cert-certkey/tls.crt::/etc/kubernetes/static-pod-certs/secrets/localhost-serving-cert-certkey/tls.key"'
      - 'Error: failed to load SNI cert and key: tls: private key does not match public key'
      - 'I0615 11:57:59.310022       1 main.go:235] Termination finished with exit code 1'
    openshift-kube-apiserver/kube-apiserver-$master1/kube-apiserver-cert-syncer:
      - { at: now-33m, repeat: 33, every: 1m, text: 'E0615 11:27:00.882014       1 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1.Secret: failed to list *v1.Secret: Get "https://localhost:6443/api/v1/namespaces/openshift-kube-apiserver/secrets?limit=500": dial tcp [::1]:6443: connect: connection refused' }

- name: the scheduler policy is under the wrong key of its config map
  cause: unknown
  on: [Azure, AWS]
  fact: missing policy config map value at key
  resources:
    - { kind: config.openshift.io/Scheduler, name: cluster, spec: { policy: { name: scheduler-policy } } }
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - type: Degraded
          status: True
          since: now-84m
          reason: StaticPods_Error
          message: 'StaticPodsDegraded: pod/openshift-kube-scheduler-$master0 container "kube-scheduler" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=kube-scheduler pod=openshift-kube-scheduler-$master0_openshift-kube-scheduler(91d4e2aa)'
        - { type: Progressing, status: True, since: now-88m, reason: NodeInstaller, message: 'NodeInstallerProgressing: 3 nodes are at revision 7; 0 nodes have achieved new revision 8' }
    - kind: Pod
      namespace: openshift-kube-scheduler
      name: openshift-kube-scheduler-$master0
      conditions: [{ <<: *pUnready, since: now-86m, message: 'containers with unready status: [kube-scheduler]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: kube-scheduler, restartCount: 21 }] }
  events:
    - { <<: *pBackOff, object: Pod/openshift-kube-scheduler/openshift-kube-scheduler-$master0, first: now-86m, count: 390 }
  alerts:
    - { name: TargetDown, severity: warning, since: now-70m, labels: { job: scheduler, namespace: openshift-kube-scheduler, service: scheduler }, message: 33.33% of the scheduler/scheduler targets in openshift-kube-scheduler namespace are down. }
  logs:
    openshift-kube-scheduler/openshift-kube-scheduler-$master0/kube-scheduler:previous:
      - { at: now-124s, text: 'I0615 11:57:56.120334       1 flags.go:59] FLAG: --policy-configmap="policy-configmap"' }
      - 'W0615 11:57:57.553012       1 feature_gate.go:235] Setting GA feature gate SupportPodPidsLimit=true. It will be removed in a future release.'
      - 'missing policy config map value at key "policy.cfg"'

- name: namespace churn used up the uid blocks
  cause: unknown
  on: [GCP]
  fact: uid range exceeded
  resources:
    - { kind: Namespace, name: ci-run-88412, created: now-52m, status: { phase: Active } }
    - { kind: Namespace, name: ci-run-88413, created: now-37m, status: { phase: Active } }
    -
      kind: Deployment
      namespace: ci-run-88412
      name: runner
      created: now-52m
      spec: { replicas: 1 }
      status: { unavailableReplicas: 1 }
      conditions:
        - { type: Available, status: False, since: now-52m, reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability. }
        - { type: ReplicaFailure, status: True, since: now-52m, reason: FailedCreate, message: 'pods "runner-6d5f7c9b84-" is forbidden: error fetching namespace "ci-run-88412": unable to find annotation openshift.io/sa.scc.uid-range' }
  events:
    - { object: ReplicaSet/ci-run-88412/runner-6d5f7c9b84, reason: FailedCreate, message: 'Error creating: pods "runner-6d5f7c9b84-" is forbidden: error fetching namespace "ci-run-88412": unable to find annotation openshift.io/sa.scc.uid-range', count: 21, first: now-52m, at: now-3m }
  logs:
    openshift-kube-controller-manager/kube-controller-manager-$master0/cluster-policy-controller:
      - { at: now-52m, repeat: 52, every: 1m, text: 'E0615 11:08:00.673310       1 base_controller.go:268] namespace-security-allocation-controller reconciliation failed: uid range exceeded' }
      - { at: now-20m, text: 'W0615 11:40:00.019283       1 reflector.go:484] k8s.io/client-go/informers/factory.go:160: watch of *v1.ImageStream ended with: an error on the server ("unable to decode an event from the watch stream: stream error: stream ID 311; INTERNAL_ERROR") has prevented the request from succeeding' }

- name: no node port is left for a new router shard
  cause: unknown
  fact: "failed to allocate a nodePort: range is full | range is full"
  resources:
    - kind: IngressController
      namespace: openshift-ingress-operator
      name: partners
      created: now-41m
      spec: { domain: partners.$domain, replicas: 2 }
      status: { domain: partners.$domain, availableReplicas: 2, endpointPublishingStrategy: { type: LoadBalancerService } }
      conditions:
        - { type: Admitted, status: True, since: now-41m, reason: Valid }
        - { type: LoadBalancerReady, status: False, since: now-41m, reason: ServiceNotFound, message: The LoadBalancer service resource is missing }
        - { type: DNSReady, status: False, since: now-41m, reason: RecordNotFound, message: The wildcard record resource was not found. }
        - { type: Available, status: False, since: now-41m, reason: IngressControllerUnavailable, message: 'One or more status conditions indicate unavailable: LoadBalancerReady=False (ServiceNotFound: The LoadBalancer service resource is missing)' }
        - { type: Degraded, status: True, since: now-39m, reason: DegradedConditions, message: 'One or more other status conditions indicate a degraded state: LoadBalancerReady=False (ServiceNotFound: The LoadBalancer service resource is missing)' }
    - kind: ClusterOperator
      name: ingress
      conditions:
        - { type: Progressing, status: True, since: now-41m, reason: Reconciling, message: Not all ingress controllers are available. }
  alerts:
    - { name: IngressControllerDegraded, severity: warning, since: now-34m, labels: { name: partners, namespace: openshift-ingress-operator }, message: The openshift-ingress-operator/partners ingresscontroller is degraded. }
  logs:
    openshift-ingress-operator/ingress-operator-*/ingress-operator:
      - { at: now-41m, repeat: 41, every: 1m, text: 'ERROR operator.init controller/controller.go:266 Reconciler error {"controller": "ingress_controller", "name": "partners", "namespace": "openshift-ingress-operator", "error": "failed to ensure load balancer service for partners: failed to create load balancer service openshift-ingress/router-partners: Internal error occurred: failed to allocate a nodePort: range is full"}' }
      - { at: now-39m, repeat: 39, every: 1m, text: 'ERROR operator.ingress_controller controller/controller.go:119 got retryable error; requeueing {"after": "1m0s", "error": "IngressController is degraded: LoadBalancerReady=False (ServiceNotFound: The LoadBalancer service resource is missing)"}' }

- name: two dns servers list the same zone
  cause: unknown
  fact: "it is already defined"
  resources:
    - kind: operator.openshift.io/DNS
      name: default
      spec:
        servers:
          - { name: corp-east, zones: [corp.example.com], forwardPlugin: { upstreams: [10.40.0.10] } }
          - { name: corp-west, zones: [corp.example.com], forwardPlugin: { upstreams: [10.50.0.10] } }
    - kind: ClusterOperator
      name: dns
      conditions:
        - { type: Progressing, status: True, since: now-27m, reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."' }
    - kind: Pod
      namespace: openshift-dns
      name: dns-default-w8k2p
      like: dns-default-*
      created: now-27m
      conditions: [{ <<: *pUnready, since: now-27m, message: 'containers with unready status: [dns]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: dns, restartCount: 10 }] }
  events:
    - { <<: *pBackOff, object: Pod/openshift-dns/dns-default-w8k2p, first: now-26m, count: 118 }
  alerts:
    - { name: KubePodCrashLooping, severity: warning, since: now-10m, labels: { namespace: openshift-dns, pod: dns-default-w8k2p, container: dns } }
  logs:
    openshift-dns/dns-default-*/dns:
      - { at: now-44m, text: '[INFO] Reloading' }
      - '[ERROR] Restart failed: cannot serve dns://corp.example.com.:5353 - it is already defined'
      - '[ERROR] plugin/reload: Corefile changed but reload failed: starting with listener file descriptors: cannot serve dns://corp.example.com.:5353 - it is already defined'
    openshift-dns/dns-default-w8k2p/dns:previous:
      - { at: now-2m, text: 'cannot serve dns://corp.example.com.:5353 - it is already defined' }

- name: the router asks for more connections than the node allows
  cause: unknown
  on: [GCP]
  fact: Cannot raise FD limit
  resources:
    - kind: IngressController
      namespace: openshift-ingress-operator
      name: default
      spec: { tuningOptions: { maxConnections: 2000000 } }
      conditions:
        - { type: DeploymentRollingOut, status: True, since: now-56m, reason: DeploymentRollingOut, message: 'Waiting for router deployment rollout to finish: 1 out of 2 new replica(s) have been updated...' }
    - kind: ClusterOperator
      name: ingress
      conditions:
        - { type: Progressing, status: True, since: now-56m, reason: Reconciling, message: 'ingresscontroller "default" is progressing: IngressControllerProgressing: One or more status conditions indicate progressing: DeploymentRollingOut=True (DeploymentRollingOut: Waiting for router deployment rollout to finish: 1 out of 2 new replica(s) have been updated...).' }
    - kind: Pod
      namespace: openshift-ingress
      name: router-default-7c9d58b6f4-q5x2n
      like: router-default-*
      created: now-56m
      conditions: [{ <<: *pUnready, since: now-56m, message: 'containers with unready status: [router]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: router, restartCount: 12, lastState: { terminated: { exitCode: 0, reason: Completed, startedAt: now-5m, finishedAt: now-2m } } }] }
  events:
    - { object: Pod/openshift-ingress/router-default-7c9d58b6f4-q5x2n, reason: Unhealthy, message: 'Startup probe failed: HTTP probe failed with statuscode: 500', count: 1410, first: now-56m, at: now-3m }
  logs:
    openshift-ingress/router-default-7c9d58b6f4-q5x2n/router:previous:
      - { at: now-5m, text: 'I0615 11:55:00.318227       1 template.go:560] "msg"="starting router" "logger"="router"' }
      - 'E0615 11:55:01.402118       1 haproxy.go:418] can''t scrape HAProxy: dial unix /var/lib/haproxy/run/haproxy.sock: connect: no such file or directory'
      - 'E0615 11:55:02.450901       1 limiter.go:165] error reloading router: exit status 1'
      - '[NOTICE]   (19) : haproxy version is 2.8.10-f28885f'
      - '[ALERT]    (19) : [/usr/sbin/haproxy.main()] Cannot raise FD limit to 4000237, limit is 1048576.'
      - { at: now-290s, repeat: 22, every: 5s, text: 'I0615 11:55:10.771630       1 healthz.go:255] backend-http check failed: healthz' }
      - { at: now-165s, text: 'I0615 11:57:15.009314       1 template.go:844] "msg"="Shutdown requested, waiting 45s for new connections to cease" "logger"="router"' }

- name: the connection tracking table of a worker is full
  cause: unknown
  fact: table full, dropping packet
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - { type: Degraded, status: True, since: now-19m, reason: RouteHealth_FailedGet, message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": context deadline exceeded (Client.Timeout exceeded while awaiting headers)' }
  alerts:
    - { name: NodeHighNumberConntrackEntriesUsed, severity: warning, since: now-43m, labels: { instance: $worker1, namespace: openshift-monitoring }, message: 100% of conntrack entries are used. }
  events:
    - { object: Pod/openshift-monitoring/thanos-querier-5f7b9c6d48-zr4tk, host: $worker1, reason: Unhealthy, message: 'Readiness probe failed: Get "https://10.131.0.19:9091/-/ready": dial tcp 10.131.0.19:9091: i/o timeout', count: 37, first: now-35m, at: now-2m }
  journals:
    dmesg:
      - { node: $worker1, at: now-36m, repeat: 210, every: 10s, text: 'nf_conntrack: nf_conntrack: table full, dropping packet' }
      - { node: $worker1, at: now-36m, repeat: 70, every: 30s, text: 'net_ratelimit: 41${n} callbacks suppressed' }
    kubelet:
      - { node: $worker1, at: now-35m, repeat: 35, every: 1m, text: 'I0615 11:25:00.204417    2214 prober.go:107] "Probe failed" probeType="Readiness" pod="openshift-monitoring/thanos-querier-5f7b9c6d48-zr4tk" containerName="oauth-proxy" probeResult="failure" output="dial tcp 10.131.0.19:9091: i/o timeout"' }

- name: the arp cache of a worker overflows
  cause: unknown
  fact: neighbor table overflow
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - { type: Degraded, status: True, since: now-24m, reason: OAuthServerRouteEndpointAccessibleController_SyncError, message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.$domain/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)' }
  events:
    - { object: Pod/openshift-dns/dns-default-h7m4c, host: $worker0, reason: Unhealthy, message: 'Readiness probe failed: Get "http://10.128.2.5:8181/ready": dial tcp 10.128.2.5:8181: connect: invalid argument', count: 88, first: now-73m, at: now-1m }
    - { object: Pod/openshift-monitoring/alertmanager-main-1, host: $worker0, reason: Unhealthy, message: 'Readiness probe failed: Get "http://10.128.2.14:9093/-/ready": dial tcp 10.128.2.14:9093: connect: no buffer space available', count: 31, first: now-70m, at: now-4m }
  alerts:
    - { name: TargetDown, severity: warning, since: now-50m, labels: { job: dns-default, namespace: openshift-dns, service: dns-default }, message: 16.67% of the dns-default/dns-default targets in openshift-dns namespace are down. }
  journals:
    dmesg:
      - { node: $worker0, at: now-74m, repeat: 220, every: 20s, text: 'neighbour: arp_cache: neighbor table overflow!' }
      - { node: $worker0, at: now-58m, text: 'IPv6: ADDRCONF(NETDEV_UP): eth0: link is not ready' }

- name: the kernel keyring quota stops new containers
  cause: unknown
  on: [Azure, AWS]
  fact: unable to create session key
  resources:
    - kind: Pod
      namespace: openshift-monitoring
      name: kube-state-metrics-6b8f94c7d5-m2v9s
      like: kube-state-metrics-*
      created: now-47m
      spec: { nodeName: $worker2 }
      conditions: [{ <<: *pUnready, since: now-47m, message: 'containers with unready status: [kube-state-metrics]' }]
      status:
        phase: Pending
        containerStatuses: [&pCreating { name: kube-state-metrics, ready: false, restartCount: 0, lastState: null, state: { running: null, waiting: { reason: ContainerCreating } } }]
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - { type: Degraded, status: True, since: now-40m, reason: UpdatingkubeStateMetricsFailed, message: 'Failed to rollout the stack. Error: running task Updating kube-state-metrics failed: reconciling kube-state-metrics Deployment failed: updating Deployment object failed: waiting for DeploymentRollout of openshift-monitoring/kube-state-metrics: got 1 unavailable replicas' }
  events:
    - { object: Pod/openshift-monitoring/kube-state-metrics-6b8f94c7d5-m2v9s, host: $worker2, reason: FailedCreatePodSandBox, message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = container create failed: container_linux.go:380: starting container process caused: process_linux.go:545: container init caused: join session keyring: unable to create session key: disk quota exceeded', count: 204, first: now-47m, at: now-1m }
    - { object: Pod/openshift-monitoring/kube-state-metrics-6b8f94c7d5-m2v9s, type: Normal, reason: AddedInterface, message: 'Add eth0 [10.129.2.211/23] from openshift-sdn', at: now-1m }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-31m, labels: { namespace: openshift-monitoring, pod: kube-state-metrics-6b8f94c7d5-m2v9s } }

- name: systemd no longer answers the kubelet over dbus
  cause: unknown
  on: [Azure, AWS]
  fact: maximum number of pending replies per connection
  resources:
    - kind: Pod
      namespace: openshift-image-registry
      name: image-registry-58d7c6f9b4-t6c8w
      like: image-registry-*
      created: now-93m
      spec: { nodeName: $worker1 }
      conditions: [{ <<: *pUnready, since: now-93m, message: 'containers with unready status: [registry]' }]
      status: { phase: Pending, containerStatuses: [{ <<: *pCreating, name: registry }] }
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - { type: Progressing, status: True, since: now-93m, reason: DeploymentNotCompleted, message: 'Progressing: The deployment has not completed' }
        - { type: Degraded, status: True, since: now-83m, reason: ProgressDeadlineExceeded, message: 'Degraded: Registry deployment has timed out progressing: ReplicaSet "image-registry-58d7c6f9b4" has timed out progressing.' }
  alerts:
    - { name: KubeContainerWaiting, severity: warning, since: now-32m, labels: { namespace: openshift-image-registry, pod: image-registry-58d7c6f9b4-t6c8w, container: registry } }
  journals:
    kubelet:
      - { node: $worker1, at: now-93m, repeat: 185, every: 30s, text: 'E0615 10:27:00.551802    1873 pod_workers.go:190] "Error syncing pod, skipping" err="failed to ensure that the pod: 3e9a71c2 cgroups exist and are correctly applied: failed to create container for [kubepods burstable pod3e9a71c2] : The maximum number of pending replies per connection has been reached" pod="openshift-image-registry/image-registry-58d7c6f9b4-t6c8w"' }
      - { node: $worker1, at: now-96m, repeat: 19, every: 5m, text: 'W0615 10:24:00.117309    1873 watcher.go:95] Error while processing event ("/sys/fs/cgroup/devices/system.slice/run-r41${n}.scope": 0x40000100 == IN_CREATE|IN_ISDIR): inotify_add_watch /sys/fs/cgroup/devices/system.slice/run-r41${n}.scope: no such file or directory' }

- name: a stale cpu manager checkpoint stops the kubelet
  cause: unknown
  fact: could not restore state from checkpoint | differs from state checkpoint policy
  resources:
    - &pLostNode
      kind: Node
      name: $worker2
      conditions: [&pSilent { type: Ready, status: Unknown, since: now-57m, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }]
      spec: { taints: [{ key: node.kubernetes.io/unreachable, effect: NoSchedule }] }
    - &pDnsShort
      kind: ClusterOperator
      name: dns
      conditions: [&pResolvers { type: Progressing, status: True, since: now-56m, reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."' }]
    - kind: ClusterOperator
      name: monitoring
      conditions: [&pExporters { type: Degraded, status: True, since: now-44m, reason: UpdatingNodeExporterFailed, message: 'Failed to rollout the stack. Error: updating node-exporter: reconciling node-exporter DaemonSet failed: updating DaemonSet object failed: waiting for DaemonSetRollout of openshift-monitoring/node-exporter: got 1 unavailable nodes' }]
  alerts:
    - { name: KubeNodeNotReady, severity: warning, since: now-42m, labels: { node: $worker2 } }
  journals:
    kubelet:
      - { node: $worker2, at: now-58m, repeat: 115, every: 30s, text: 'E0615 11:02:00.201554    3${n} kubelet.go:2345] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"' }
      - { node: $worker2, at: now-3479s, repeat: 115, every: 30s, text: 'E0615 11:02:01.463972    3${n} kubelet.go:1511] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: configured policy \"static\" differs from state checkpoint policy \"none\", please drain this node and delete the CPU manager checkpoint file \"/var/lib/kubelet/cpu_manager_state\" before restarting Kubelet"' }
      - { node: $worker2, at: now-3478s, repeat: 115, every: 30s, text: &pKubeletExit 'kubelet.service: Main process exited, code=exited, status=1/FAILURE' }

- name: a cloud agent turned on swap on a worker
  cause: unknown
  on: [Azure]
  fact: running with swap on is not supported
  resources:
    - { <<: *pLostNode, name: $worker0, conditions: [{ <<: *pSilent, since: now-108m }] }
    - { <<: *pDnsShort, conditions: [{ <<: *pResolvers, since: now-107m }] }
    - { kind: ClusterOperator, name: monitoring, conditions: [{ <<: *pExporters, since: now-95m }] }
    - kind: ClusterOperator
      name: network
      conditions:
        - { type: Degraded, status: True, since: now-96m, reason: RolloutHung, message: 'DaemonSet "openshift-sdn/sdn" rollout is not making progress - last change ${now-107m}' }
  alerts:
    - { name: KubeNodeUnreachable, severity: warning, since: now-93m, labels: { node: $worker0 } }
  journals:
    kubelet:
      - { node: $worker0, at: now-106m, repeat: 211, every: 30s, text: 'Flag --minimum-container-ttl-duration has been deprecated, Use --eviction-hard or --eviction-soft instead. Will be removed in a future version.' }
      - { node: $worker0, at: now-6359s, repeat: 211, every: 30s, text: 'E0615 10:14:01.930177    2${n} server.go:292] "Failed to run kubelet" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false. /proc/swaps contained: [Filename Type Size Used Priority /var/mnt/resource/swapfile file 4194300 0 -2]"' }
      - { node: $worker0, at: now-6358s, repeat: 211, every: 30s, text: *pKubeletExit }

- name: a registries file mixes two formats and crio does not start
  cause: unknown
  fact: mixing sysregistry v1/v2 is not supported
  resources:
    - <<: *pLostNode
      name: $worker1
      annotations: { machineconfiguration.openshift.io/state: Working }
      spec: { unschedulable: true, taints: [{ key: node.kubernetes.io/unreachable, effect: NoSchedule }, { key: node.kubernetes.io/unschedulable, effect: NoSchedule }] }
      conditions: [{ <<: *pSilent, since: now-39m }]
    - kind: MachineConfigPool
      name: worker
      status: { readyMachineCount: 0, updatedMachineCount: 0, unavailableMachineCount: 1 }
      conditions:
        - { type: Updated, status: False, since: now-44m }
        - { type: Updating, status: True, since: now-44m, message: All nodes are updating to rendered-worker-4c1f0e7d92ab }
    - { <<: *pDnsShort, conditions: [{ <<: *pResolvers, since: now-38m }] }
  events:
    - { object: Node/$worker1, type: Normal, reason: Reboot, message: Node will reboot into config rendered-worker-4c1f0e7d92ab, at: now-40m }
  alerts:
    - { name: KubeNodeUnreachable, severity: warning, since: now-24m, labels: { node: $worker1 } }
  journals:
    crio:
      - { node: $worker1, at: now-38m, repeat: 38, every: 1m, text: 'level=info msg="Not using native diff for overlay, this may cause degraded performance for building images: kernel has CONFIG_OVERLAY_FS_REDIRECT_DIR enabled"' }
      - { node: $worker1, at: now-2279s, repeat: 38, every: 1m, text: 'level=fatal msg="validating runtime config: invalid registries: error loading registries configuration \"/etc/containers/registries.conf\": mixing sysregistry v1/v2 is not supported"' }
      - { node: $worker1, at: now-2278s, repeat: 38, every: 1m, text: "crio.service: Failed with result 'exit-code'." }
    kubelet:
      - { node: $worker1, at: now-2277s, text: Dependency failed for Kubernetes Kubelet. }

- name: the allowed registries leave out the release registry
  cause: unknown
  fact: is rejected by policy | Source image rejected
  resources:
    - { kind: config.openshift.io/Image, name: cluster, spec: { registrySources: { allowedRegistries: [registry.example.com, registry.redhat.io] } } }
    - kind: Pod
      namespace: openshift-console
      name: console-84f6b7d9c5-n8j4r
      like: console-*
      created: now-64m
      conditions: [{ <<: *pUnready, since: now-64m, message: 'containers with unready status: [console]' }]
      status:
        phase: Pending
        containerStatuses: [{ <<: *pCreating, name: console, state: { running: null, waiting: { reason: ImagePullBackOff, message: 'Back-off pulling image "quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7d1c55e0b4a93f6c28d07e1b5a4c9f3e6d2b8a1704c5e9f3a6b2d8c1e7f40a95"' } } }]
    - kind: ClusterOperator
      name: console
      conditions:
        - { type: Progressing, status: True, since: now-64m, reason: SyncLoopRefresh_InProgress, message: 'SyncLoopRefreshProgressing: working toward the desired version, 1 replicas available' }
  events:
    - { object: Pod/openshift-console/console-84f6b7d9c5-n8j4r, reason: Failed, message: 'Failed to pull image "quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7d1c55e0b4a93f6c28d07e1b5a4c9f3e6d2b8a1704c5e9f3a6b2d8c1e7f40a95": rpc error: code = Unknown desc = Source image rejected: Running image docker://quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7d1c55e0b4a93f6c28d07e1b5a4c9f3e6d2b8a1704c5e9f3a6b2d8c1e7f40a95 is rejected by policy.', count: 4, first: now-64m, at: now-62m }
    - { object: Pod/openshift-console/console-84f6b7d9c5-n8j4r, reason: Failed, message: 'Error: ImagePullBackOff', count: 271, first: now-64m, at: now-1m }
  alerts:
    - { name: KubePodNotReady, severity: warning, since: now-48m, labels: { namespace: openshift-console, pod: console-84f6b7d9c5-n8j4r } }

- name: a tuned profile includes one that does not exist
  cause: unknown
  on: [GCP]
  fact: Cannot find profile
  resources:
    - kind: tuned.openshift.io/Profile
      namespace: openshift-cluster-node-tuning-operator
      name: $worker0
      spec: { config: { tunedProfile: database-nodes } }
      conditions:
        - { type: Applied, status: False, since: now-78m, reason: Failed, message: "The TuneD daemon profile not yet applied, or application failed." }
        - { type: Degraded, status: True, since: now-78m, reason: TunedError, message: "TuneD daemon issued one or more error message(s) during profile application. TuneD stderr:  ERROR    tuned.daemon.daemon: Cannot set initial profile. No tunings will be enabled: Cannot load profile(s) 'database-nodes': Cannot find profile 'openshift-nodes' in '['/var/lib/ocp-tuned/profiles', '/usr/lib/tuned']'." }
    - kind: ClusterOperator
      name: node-tuning
      conditions:
        - { type: Progressing, status: True, since: now-78m, reason: ProfileProgressing, message: Waiting for 1/6 Profiles to be applied }
        - { type: Degraded, status: False, since: now-30d, reason: ProfileDegraded, message: 1/6 Profiles failed to be applied }
  logs:
    openshift-cluster-node-tuning-operator/cluster-node-tuning-operator-*/cluster-node-tuning-operator:
      - { at: now-78m, text: 'I0615 10:42:00.388412       1 controller.go:741] updated profile $worker0 [database-nodes]' }
      - { at: now-78m, repeat: 8, every: 10m, text: 'I0615 10:42:00.912006       1 status.go:303] 1/6 Profiles failed to be applied' }

- name: shared key access was turned off on the registry storage account
  cause: unknown
  on: [Azure]
  fact: KeyBasedAuthenticationNotPermitted | Key based authentication is not permitted
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - &pNoRegistry { type: Available, status: False, since: now-28m, reason: NoReplicasAvailable, message: "Available: The deployment does not have available replicas\nImagePrunerAvailable: Pruner CronJob has been created" }
        - &pRegistryDegraded { type: Degraded, status: True, since: now-27m, reason: Unavailable, message: 'Degraded: The deployment does not have available replicas' }
    - &pRegistryDown
      kind: Pod
      namespace: openshift-image-registry
      name: image-registry-*
      conditions: [{ <<: *pUnready, since: now-28m, message: 'containers with unready status: [registry]' }]
      status: { containerStatuses: [&pRegistryCrash { <<: *pCrash, name: registry, restartCount: 9, lastState: { terminated: { exitCode: 0, reason: Completed, startedAt: now-3m, finishedAt: now-2m } } }] }
  events:
    - { object: Deployment/openshift-image-registry/cluster-image-registry-operator, type: Normal, reason: DeploymentUpdated, message: Updated Deployment.apps/image-registry -n openshift-image-registry because it changed, at: now-26m }
  logs:
    openshift-image-registry/image-registry-*/registry:previous:
      - { at: now-3m, text: 'level=warning msg="No HTTP secret provided - generated random secret. This may cause problems with uploads if multiple registries are behind a load-balancer."' }
      - { at: now-170s, repeat: 4, every: 10s, text: 'level=error msg="response completed with error" err.code=unknown err.detail="azure: storage: service returned error: StatusCode=403, ErrorCode=KeyBasedAuthenticationNotPermitted, ErrorMessage=Key based authentication is not permitted on this storage account." err.message="unknown error" http.request.method=GET http.response.status=500' }
      - { at: now-135s, repeat: 3, every: 4s, text: 'level=warning msg=response http.request.method=GET http.request.uri=/healthz http.request.useragent=kube-probe/1.21 http.response.status=503' }

- name: a retention policy on the registry bucket breaks pushes
  cause: unknown
  on: [GCP]
  fact: retention policy | retentionPolicyNotMet
  resources:
    - kind: build.openshift.io/Build
      namespace: storefront
      name: web-41
      created: now-49m
      status: { phase: Failed, reason: PushImageToRegistryFailed, message: Failed to push the image to the registry., logSnippet: 'error: build error: Failed to push image: writing blob: uploading layer chunked: received unexpected HTTP status: 500 Internal Server Error' }
  events:
    - { object: Build/storefront/web-41, type: Normal, reason: BuildFailed, message: Build storefront/web-41 failed, at: now-44m }
    - { object: Build/storefront/web-42, type: Normal, reason: BuildFailed, message: Build storefront/web-42 failed, at: now-12m }
  logs:
    openshift-image-registry/image-registry-*/registry:
      - { at: now-47m, repeat: 31, every: 90s, text: 'level=error msg="response completed with error" err.code=unknown err.detail="gcs: googleapi: Error 403: Object ''$infra-image-registry/docker/registry/v2/repositories/storefront/web/_uploads/9f${n}c2/data'' is subject to bucket''s retention policy or object retention and cannot be deleted or overwritten until ${now+30d}, retentionPolicyNotMet" err.message="unknown error" http.request.method=PATCH http.response.status=500' }
      - { at: now-47m, repeat: 31, every: 90s, text: 'level=warning msg="error authorizing context: authorization header required" http.request.method=GET http.request.uri=/v2/' }
      - { at: now-47m, repeat: 31, every: 90s, text: 'level=error msg="response completed with error" err.code="blob unknown" err.message="blob unknown to registry" http.request.method=HEAD http.response.status=404' }

- name: a segment is missing from the write ahead log of prometheus
  cause: unknown
  fact: segments are not sequential
  resources:
    - kind: Pod
      namespace: openshift-monitoring
      name: prometheus-k8s-1
      conditions: [{ <<: *pUnready, since: now-69m, message: 'containers with unready status: [prometheus]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: prometheus, restartCount: 18 }] }
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - { type: Degraded, status: True, since: now-54m, reason: UpdatingPrometheusK8SFailed, message: 'Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 1 available replicas' }
  events:
    - { <<: *pBackOff, object: Pod/openshift-monitoring/prometheus-k8s-1, first: now-68m, count: 305 }
  alerts:
    - { name: KubeStatefulSetReplicasMismatch, severity: warning, since: now-53m, labels: { namespace: openshift-monitoring, statefulset: prometheus-k8s } }
  logs:
    openshift-monitoring/prometheus-k8s-1/prometheus:previous:
      - { at: now-126s, text: 'level=info caller=main.go:799 msg="Starting TSDB ..."' }
      - 'level=info caller=repair.go:57 component=tsdb msg="Found healthy block" mint=1749945600000 maxt=1749952800000'
      - 'level=info caller=main.go:694 msg="Stopping scrape discovery manager..."'
      - 'level=info caller=main.go:908 msg="Notifier manager stopped"'
      - 'level=error caller=main.go:917 err="opening storage failed: get segment range: segments are not sequential"'
    openshift-monitoring/prometheus-k8s-1/thanos-sidecar:
      - { at: now-69m, repeat: 138, every: 30s, text: 'level=warn caller=sidecar.go:303 msg="failed to get Prometheus flags. Is Prometheus running? Retrying" err="request config against http://localhost:9090/api/v1/status/flags: dial tcp [::1]:9090: connect: connection refused"' }

- name: a renamed identity provider cannot claim its users
  cause: unknown
  fact: cannot be claimed by identity | because it is already mapped to
  resources:
    - kind: config.openshift.io/OAuth
      name: cluster
      spec: { identityProviders: [{ name: company-login, type: HTPasswd, mappingMethod: claim, htpasswd: { fileData: { name: htpass } } }] }
  events:
    - { object: Deployment/openshift-authentication-operator/authentication-operator, type: Normal, reason: ObserveIdentityProviders, message: identity providers changed, at: now-103m }
    - { object: Deployment/openshift-authentication-operator/authentication-operator, type: Normal, reason: DeploymentUpdated, message: Updated Deployment.apps/oauth-openshift -n openshift-authentication because it changed, at: now-102m }
  logs:
    openshift-authentication/oauth-openshift-*/oauth-openshift:
      - { at: now-98m, repeat: 49, every: 2m, text: 'E0615 10:22:00.640119       1 login.go:171] Error authenticating "dev${n}" with provider "company-login": user "dev${n}" cannot be claimed by identity "company-login:dev${n}" because it is already mapped to [htpasswd:dev${n}]' }
      - { at: now-90m, repeat: 6, every: 15m, text: 'I0615 10:30:00.228751       1 log.go:245] http: TLS handshake error from 10.131.0.8:4${n}112: EOF' }

- name: a custom login page is not a valid template
  cause: unknown
  fact: function "companyName" not defined
  resources:
    - { kind: config.openshift.io/OAuth, name: cluster, spec: { templates: { login: { name: login-template } } } }
    - kind: Pod
      namespace: openshift-authentication
      name: oauth-openshift-6f5c8d7b94-k3z7d
      like: oauth-openshift-*
      created: now-23m
      conditions: [{ <<: *pUnready, since: now-23m, message: 'containers with unready status: [oauth-openshift]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: oauth-openshift, restartCount: 9, lastState: { terminated: { exitCode: 255, reason: Error, startedAt: now-125s, finishedAt: now-2m } } }] }
    - kind: ClusterOperator
      name: authentication
      conditions:
        - { type: Degraded, status: True, since: now-20m, reason: OAuthServerDeployment_UnavailablePod, message: 'OAuthServerDeploymentDegraded: 1 of 3 requested instances are unavailable for oauth-openshift.openshift-authentication (container is crashlooping in oauth-openshift-6f5c8d7b94-k3z7d pod)' }
        - { type: Progressing, status: True, since: now-23m, reason: OAuthServerDeployment_PodsUpdating, message: 'OAuthServerDeploymentProgressing: deployment/oauth-openshift.openshift-authentication: 1/3 pods have been updated to the latest generation' }
  events:
    - { <<: *pBackOff, object: Pod/openshift-authentication/oauth-openshift-6f5c8d7b94-k3z7d, first: now-22m, count: 96 }
    - { object: Pod/openshift-authentication/oauth-openshift-6f5c8d7b94-k3z7d, reason: FailedScheduling, message: "0/6 nodes are available: 3 node(s) didn't match Pod's node affinity/selector, 3 node(s) didn't match pod anti-affinity rules.", count: 2, first: now-23m, at: now-23m }
  logs:
    openshift-authentication/oauth-openshift-6f5c8d7b94-k3z7d/oauth-openshift:previous:
      - { at: now-124s, text: Copying system trust bundle }
      - 'I0615 11:57:57.482210       1 dynamic_serving_content.go:113] "Loaded a new cert/key pair" name="serving-cert::/var/config/system/secrets/v4-0-config-system-serving-cert/tls.crt::/var/config/system/secrets/v4-0-config-system-serving-cert/tls.key"'
      - 'F0615 11:57:58.901774       1 cmd.go:53] template: login.html:27: function "companyName" not defined'

- name: one etcd member was restored alone and formed its own cluster
  cause: unknown
  fact: cluster ID mismatch
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - { type: Degraded, status: True, since: now-76m, reason: EtcdMembers_UnhealthyMembers, message: 'EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy' }
  alerts:
    - { name: etcdMembersDown, severity: critical, since: now-68m, labels: { job: etcd, namespace: openshift-etcd }, message: 'etcd cluster "etcd": members are down (1).' }
  events:
    - { object: Deployment/openshift-etcd-operator/etcd-operator, reason: UnhealthyEtcdMember, message: 'unhealthy members: $master2', count: 150, first: now-78m, at: now-1m }
  logs:
    openshift-etcd/etcd-$master0/etcd: &pForeignPeer
      - { at: now-80m, text: '{"level":"warn","caller":"rafthttp/stream.go:421","msg":"lost TCP streaming connection with remote peer","stream-reader-type":"stream MsgApp v2","remote-peer-id":"7b3e91d04c5a2f68","error":"EOF"}' }
      - { at: now-78m, repeat: 233, every: 20s, text: '{"level":"warn","caller":"rafthttp/stream.go:653","msg":"request sent was ignored by remote peer due to cluster ID mismatch","remote-peer-id":"7b3e91d04c5a2f68","remote-peer-cluster-id":"e21c6a90f4b7d358","local-member-cluster-id":"4f8a2d7c19e0b635","error":"cluster ID mismatch"}' }
    openshift-etcd/etcd-$master1/etcd: *pForeignPeer
    openshift-etcd/etcd-$master2/etcd:
      - { at: now-78m, text: '{"level":"info","caller":"etcdserver/server.go:2118","msg":"published local member to cluster through raft","cluster-id":"e21c6a90f4b7d358"}' }
      - { at: now-78m, repeat: 233, every: 20s, text: '{"level":"warn","caller":"rafthttp/http.go:508","msg":"request cluster ID mismatch","local-member-cluster-id":"e21c6a90f4b7d358","remote-peer-cluster-id":"4f8a2d7c19e0b635"}' }

- name: a health check deletes new machines before they can join
  cause: unknown
  fact: machine has no node after | nodeStartupTimeout
  resources:
    - kind: MachineHealthCheck
      namespace: openshift-machine-api
      name: workers
      created: now-3h
      spec: { nodeStartupTimeout: 2m, maxUnhealthy: 100%, selector: { matchLabels: { machine.openshift.io/cluster-api-machine-role: worker } }, unhealthyConditions: [{ type: Ready, status: Unknown, timeout: 300s }] }
      status: { expectedMachines: 4, currentHealthy: 3, remediationsAllowed: 3 }
    - kind: Machine
      namespace: openshift-machine-api
      like: $workerMachine0
      name: $infra-worker-z-r22k
      created: now-1m
      status: { phase: Provisioned, nodeRef: null }
  events:
    - { object: Machine/openshift-machine-api/$infra-worker-z-r19k, type: Normal, reason: MachineDeleted, message: Machine openshift-machine-api/workers/$infra-worker-z-r19k/ has been remediated by requesting to delete Machine object, at: now-10m }
    - { object: Machine/openshift-machine-api/$infra-worker-z-r20k, type: Normal, reason: MachineDeleted, message: Machine openshift-machine-api/workers/$infra-worker-z-r20k/ has been remediated by requesting to delete Machine object, at: now-6m }
    - { object: Machine/openshift-machine-api/$infra-worker-z-r21k, type: Normal, reason: MachineDeleted, message: Machine openshift-machine-api/workers/$infra-worker-z-r21k/ has been remediated by requesting to delete Machine object, at: now-2m }
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-healthcheck-controller:
      - { at: now-86m, repeat: 22, every: 4m, text: 'I0615 10:34:00.310442       1 machinehealthcheck_controller.go:798] openshift-machine-api/workers/$infra-worker-z-r${n}k/: unhealthy: machine has no node after 2m0s' }
      - { at: now-5159s, repeat: 22, every: 4m, text: 'I0615 10:34:01.311090       1 machinehealthcheck_controller.go:652] openshift-machine-api/workers/$infra-worker-z-r${n}k/: deleting' }
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - { at: now-5150s, repeat: 22, every: 4m, text: 'I0615 10:34:10.774201       1 controller.go:218] $infra-worker-z-r${n}k: reconciling machine triggers delete' }

- name: a copied machine set selects other labels than it gives
  cause: unknown
  on: [Azure, AWS]
  fact: label selector, cannot match any machines | does not match template
  resources:
    - kind: MachineSet
      namespace: openshift-machine-api
      name: $infra-infra-a
      created: now-33m
      spec:
        replicas: 3
        selector: { matchLabels: { machine.openshift.io/cluster-api-cluster: $infra, machine.openshift.io/cluster-api-machineset: $infra-infra-a } }
        template: { metadata: { labels: { machine.openshift.io/cluster-api-cluster: $infra, machine.openshift.io/cluster-api-machineset: $infra-worker-a } } }
      status: { replicas: 0 }
  events:
    - { object: MachineSet/openshift-machine-api/$infra-infra-a, reason: ReconcileError, message: 'failed validation on MachineSet "$infra-infra-a" label selector, cannot match any machines ', count: 19, first: now-33m, at: now-5m }
  logs:
    openshift-machine-api/machine-api-controllers-*/machineset-controller:
      - { at: now-33m, repeat: 15, every: 2m, text: 'E0615 11:27:00.190283       1 controller.go:174] Failed to reconcile MachineSet "openshift-machine-api/$infra-infra-a": failed validation on MachineSet "$infra-infra-a" label selector, cannot match any machines ' }

- name: the requested version is not one that the cluster was offered
  cause: unknown
  on: [Azure, AWS]
  fact: when image is empty the update must be a previous version or an available update
  resources:
    - kind: ClusterVersion
      name: version
      spec: { desiredUpdate: { version: 4.8.99, image: '', force: false } }
      conditions:
        - { type: Invalid, status: True, since: now-112m, reason: InvalidClusterVersion, message: 'The cluster version is invalid: spec.desiredUpdate.version: Invalid value: "4.8.99": when image is empty the update must be a previous version or an available update' }
        - { type: Progressing, status: False, since: now-30d, reason: InvalidClusterVersion, message: 'Stopped at 4.8.2: the cluster version is invalid' }
  logs:
    openshift-cluster-version/cluster-version-operator-*/cluster-version-operator:
      - { at: now-112m, repeat: 37, every: 3m, text: 'I0615 10:08:00.502913       1 cvo.go:483] Started syncing cluster version "openshift-cluster-version/version"' }
      - { at: now-40m, text: 'W0615 11:20:00.771020       1 warnings.go:70] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob' }

- name: disk snapshots are taken more often than the cloud allows
  cause: unknown
  on: [GCP]
  fact: Too frequent operations from the source resource | RESOURCE_OPERATION_RATE_EXCEEDED | Operation rate exceeded
  resources:
    - kind: snapshot.storage.k8s.io/VolumeSnapshot
      namespace: ledger
      name: db-1118
      created: now-42m
      spec: { volumeSnapshotClassName: csi-gce-pd-vsc, source: { persistentVolumeClaimName: db-data } }
      status:
        readyToUse: false
        boundVolumeSnapshotContentName: snapcontent-1c7e40b2
        error: { time: now-2m, message: "Failed to check and update snapshot content: failed to take snapshot of the volume projects/example/zones/us-central1-a/disks/pvc-52d9a1f0: \"rpc error: code = Unavailable desc = Failed to create snapshot: operation failed (RESOURCE_OPERATION_RATE_EXCEEDED): Operation rate exceeded for resource 'projects/example/zones/us-central1-a/disks/pvc-52d9a1f0'. Too frequent operations from the source resource.\"" }
  events:
    - { object: VolumeSnapshot/ledger/db-1118, type: Normal, reason: CreatingSnapshot, message: Waiting for a snapshot ledger/db-1118 to be created by the CSI driver., at: now-42m }
  logs:
    openshift-cluster-csi-drivers/gcp-pd-csi-driver-controller-*/csi-snapshotter:
      - { at: now-42m, repeat: 41, every: 1m, text: 'E0615 11:18:00.843017       1 snapshot_controller_base.go:359] could not sync content "snapcontent-1c7e40b2": failed to take snapshot of the volume projects/example/zones/us-central1-a/disks/pvc-52d9a1f0: "rpc error: code = Unavailable desc = Failed to create snapshot: operation failed (RESOURCE_OPERATION_RATE_EXCEEDED): Operation rate exceeded for resource ''projects/example/zones/us-central1-a/disks/pvc-52d9a1f0''. Too frequent operations from the source resource."' }

- name: a community disk driver is in the way of the platform one
  cause: unknown
  on: [Azure]
  fact: that is not provided by OpenShift
  resources:
    - { kind: config.openshift.io/FeatureGate, name: cluster, spec: { featureSet: TechPreviewNoUpgrade } }
    - { kind: storage.k8s.io/CSIDriver, name: disk.csi.azure.com, created: now-20d, labels: { app.kubernetes.io/managed-by: Helm }, spec: { attachRequired: true } }
    - kind: ClusterOperator
      name: storage
      conditions:
        - { type: Degraded, status: True, since: now-59m, reason: CSIDriverStarter_SyncError, message: 'CSIDriverStarterDegraded: detected CSI driver disk.csi.azure.com that is not provided by OpenShift - please remove it before enabling the OpenShift one' }
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - { type: Upgradeable, status: False, since: now-61m, reason: FeatureGates_RestrictedFeatureGates_TechPreviewNoUpgrade, message: 'FeatureGatesUpgradeable: "TechPreviewNoUpgrade" does not allow updates' }
  alerts:
    - { name: ClusterOperatorDegraded, severity: warning, since: now-29m, labels: { name: storage, reason: CSIDriverStarter_SyncError } }
    - { name: TechPreviewNoUpgrade, severity: warning, since: now-51m }
  logs:
    openshift-cluster-storage-operator/cluster-storage-operator-*/cluster-storage-operator:
      - { at: now-61m, repeat: 30, every: 2m, text: 'E0615 10:59:00.284410       1 base_controller.go:253] "CSIDriverStarter" controller failed to sync "key", err: detected CSI driver disk.csi.azure.com that is not provided by OpenShift - please remove it before enabling the OpenShift one' }

- name: a second egress policy cuts the registry off from its bucket
  cause: unknown
  on: [AWS]
  fact: multiple EgressNetworkPolicies in same network namespace
  resources:
    - { kind: network.openshift.io/EgressNetworkPolicy, namespace: openshift-image-registry, name: default, created: now-12d, spec: { egress: [{ type: Allow, to: { cidrSelector: 0.0.0.0/0 } }] } }
    - { kind: network.openshift.io/EgressNetworkPolicy, namespace: openshift-image-registry, name: baseline, created: now-30m, spec: { egress: [{ type: Deny, to: { cidrSelector: 192.0.2.0/24 } }] } }
    - { kind: ClusterOperator, name: image-registry, conditions: [*pNoRegistry, *pRegistryDegraded] }
    - *pRegistryDown
  logs:
    openshift-sdn/sdn-*/sdn:
      - { at: now-30m, text: 'E0615 11:30:00.664108    2410 multitenant.go:131] multiple EgressNetworkPolicies in same network namespace (openshift-image-registry:default, openshift-image-registry:baseline) is not allowed; dropping all traffic' }
    openshift-image-registry/image-registry-*/registry:previous:
      - { at: now-3m, text: 'level=info msg="listening on :5000, tls"' }
      - { at: now-150s, repeat: 3, every: 10s, text: 'level=error msg="response completed with error" err.code=unknown err.detail="s3aws: RequestError: send request failed\ncaused by: dial tcp 198.51.100.24:443: i/o timeout" http.response.status=500' }

- name: the service signing secret holds no usable key
  cause: unknown
  fact: found a certificate rather than a key in the PEM for the private key
  resources:
    - kind: Pod
      namespace: openshift-service-ca
      name: service-ca-*
      conditions: [{ <<: *pUnready, since: now-51m, message: 'containers with unready status: [service-ca-controller]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: service-ca-controller, restartCount: 14, lastState: { terminated: { exitCode: 255, reason: Error, startedAt: now-3m, finishedAt: now-2m } } }] }
    - kind: ClusterOperator
      name: service-ca
      conditions:
        - { type: Progressing, status: True, since: now-51m, reason: _ManagedDeploymentsAvailable, message: "Progressing: \nProgressing: service-ca does not have available replicas" }
    - kind: Pod
      namespace: billing
      name: gateway-5d6f8b7c49-x4p2m
      created: now-35m
      spec: { nodeName: $worker0, containers: [{ name: gateway }] }
      conditions: [{ <<: *pUnready, since: now-35m, message: 'containers with unready status: [gateway]' }]
      status: { phase: Pending, containerStatuses: [{ name: gateway, ready: false, restartCount: 0, state: { waiting: { reason: ContainerCreating } } }] }
  events:
    - { object: Pod/billing/gateway-5d6f8b7c49-x4p2m, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "tls" : secret "gateway-serving-cert" not found', count: 25, first: now-35m, at: now-1m }
  logs:
    openshift-service-ca/service-ca-*/service-ca-controller:previous:
      - { at: now-3m, text: 'W0615 11:57:00.118204       1 cmd.go:204] Using insecure, self-signed certificates' }
      - { at: now-125s, text: 'I0615 11:57:55.630417       1 leaderelection.go:253] successfully acquired lease openshift-service-ca/service-ca-controller-lock' }
      - 'F0615 11:57:56.702281       1 cmd.go:138] tls: found a certificate rather than a key in the PEM for the private key'

- name: the silences file of alertmanager is damaged
  cause: unknown
  fact: "MeshSilence: illegal tag 0 | illegal tag 0"
  resources:
    - kind: Pod
      namespace: openshift-monitoring
      name: alertmanager-main-0
      conditions: [{ <<: *pUnready, since: now-117m, message: 'containers with unready status: [alertmanager]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: alertmanager, restartCount: 27 }] }
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - { type: Degraded, status: True, since: now-101m, reason: UpdatingAlertmanagerFailed, message: 'Failed to rollout the stack. Error: updating alertmanager: waiting for Alertmanager object changes failed: waiting for Alertmanager openshift-monitoring/main: timed out waiting for the condition' }
  events:
    - { <<: *pBackOff, object: Pod/openshift-monitoring/alertmanager-main-0, first: now-116m, count: 528 }
  alerts:
    - { name: AlertmanagerMembersInconsistent, severity: warning, since: now-100m, labels: { namespace: openshift-monitoring, pod: alertmanager-main-1 } }
  logs:
    openshift-monitoring/alertmanager-main-0/alertmanager:previous:
      - { at: now-123s, text: 'level=info caller=main.go:216 msg="Starting Alertmanager"' }
      - 'level=error caller=main.go:283 err="proto: MeshSilence: illegal tag 0 (wire type 0)"'
    openshift-monitoring/alertmanager-main-1/alertmanager:
      - { at: now-116m, repeat: 58, every: 2m, text: 'level=warn caller=cluster.go:461 component=cluster msg=refresh result=failure addr=alertmanager-main-0.alertmanager-operated:9094 err="1 error occurred:\n\t* Failed to join 10.131.0.22: dial tcp 10.131.0.22:9094: connect: connection refused\n\n"' }

- name: an operator update tries to point a binding at another role
  cause: unknown
  fact: cannot change roleRef
  resources:
    - kind: InstallPlan
      namespace: openshift-operators
      name: install-v7t2q
      created: now-71m
      spec: { approval: Automatic, approved: true, clusterServiceVersionNames: [queue-operator.v2.4.0] }
      status: { phase: Failed }
      conditions:
        - { type: Installed, status: False, since: now-70m, reason: InstallComponentFailed, message: 'error updating clusterrolebinding queue-operator-metrics: ClusterRoleBinding.rbac.authorization.k8s.io "queue-operator-metrics" is invalid: roleRef: Invalid value: rbac.RoleRef{APIGroup:"rbac.authorization.k8s.io", Kind:"ClusterRole", Name:"queue-operator-metrics-reader"}: cannot change roleRef' }
    - kind: Subscription
      namespace: openshift-operators
      name: queue-operator
      spec: { name: queue-operator, channel: stable, source: community-operators, sourceNamespace: openshift-marketplace }
      status: { state: UpgradePending, currentCSV: queue-operator.v2.4.0, installedCSV: queue-operator.v2.3.1, installPlanRef: { name: install-v7t2q, namespace: openshift-operators } }
      conditions:
        - { type: CatalogSourcesUnhealthy, status: False, since: now-2d, reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy }
        - { type: InstallPlanFailed, status: True, since: now-70m, reason: InstallComponentFailed }
    - kind: ClusterServiceVersion
      namespace: openshift-operators
      name: queue-operator.v2.4.0
      created: now-71m
      spec: { version: 2.4.0, replaces: queue-operator.v2.3.1 }
      status: { phase: Pending, reason: RequirementsNotMet, message: "one or more requirements couldn't be found", lastTransitionTime: now-71m }
  events:
    - { object: ClusterServiceVersion/openshift-operators/queue-operator.v2.4.0, type: Normal, reason: RequirementsNotMet, message: "one or more requirements couldn't be found", count: 2, first: now-71m, at: now-70m }
  logs:
    openshift-operator-lifecycle-manager/olm-operator-*/olm-operator:
      - { at: now-70m, repeat: 70, every: 1m, text: 'E0615 10:50:00.412870       1 queueinformer_operator.go:290] sync {"update" "openshift-operators/queue-operator.v2.4.0"} failed: requirements were not met' }

- name: the image configuration both allows and blocks registries
  cause: unknown
  fact: only one of AllowedRegistries or BlockedRegistries may be specified
  resources:
    - { kind: config.openshift.io/Image, name: cluster, spec: { registrySources: { allowedRegistries: [quay.io, registry.redhat.io, registry.example.com], blockedRegistries: [docker.io] } } }
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - { at: now-46m, repeat: 23, every: 2m, text: 'I0615 11:14:00.553120       1 container_runtime_config_controller.go:369] Error syncing image config openshift-config: could not Create/Update MachineConfig: could not update policy json with new changes: invalid images config: only one of AllowedRegistries or BlockedRegistries may be specified' }
      - { at: now-42m, repeat: 10, every: 4m, text: 'E0615 11:18:00.007731       1 container_runtime_config_controller.go:374] could not Create/Update MachineConfig: could not update policy json with new changes: invalid images config: only one of AllowedRegistries or BlockedRegistries may be specified' }
      - { at: now-42m, repeat: 10, every: 4m, text: 'I0615 11:18:00.007802       1 container_runtime_config_controller.go:375] Dropping image config "openshift-config" out of the queue' }

- name: new machines ask for the configuration of a pool that is gone
  cause: unknown
  fact: could not get pool | "infra" not found
  resources:
    - kind: Machine
      namespace: openshift-machine-api
      like: $workerMachine0
      name: $infra-infra-a-b6w9d
      created: now-63m
      spec: { providerSpec: { value: { userDataSecret: { name: infra-user-data } } } }
      status: { phase: Provisioned, nodeRef: null }
  alerts:
    - { name: MachineWithoutValidNode, severity: warning, since: now-52m, labels: { name: $infra-infra-a-b6w9d, namespace: openshift-machine-api }, message: machine $infra-infra-a-b6w9d does not have valid node reference }
    - { name: MachineWithNoRunningPhase, severity: warning, since: now-3m, labels: { name: $infra-infra-a-b6w9d, phase: Provisioned, namespace: openshift-machine-api } }
  logs:
    openshift-machine-config-operator/machine-config-server-*/machine-config-server:
      - { at: now-61m, repeat: 244, every: 15s, text: 'I0615 10:59:00.301877       1 api.go:116] Pool infra requested by address:"10.0.141.87:3${n}" User-Agent:"Ignition/2.9.0" Accept-Header: "application/vnd.coreos.ignition+json;version=3.2.0, */*;q=0.1"' }
      - { at: now-61m, repeat: 244, every: 15s, text: 'E0615 10:59:00.309410       1 api.go:135] couldn''t get config for req: {infra 0xc0004a2b40}, error: could not get pool. err: machineconfigpools.machineconfiguration.openshift.io "infra" not found' }

- name: the interface of a node is too small for the overlay
  cause: unknown
  on: [GCP]
  fact: is too small for specified overlay MTU
  resources:
    - kind: Pod
      namespace: openshift-ovn-kubernetes
      name: ovnkube-node-d9r5x
      like: ovnkube-node-*
      created: now-37m
      spec: { nodeName: $worker2 }
      conditions: [{ <<: *pUnready, since: now-37m, message: 'containers with unready status: [ovnkube-controller]' }]
      status: { containerStatuses: [{ <<: *pCrash, name: ovnkube-controller }] }
    - kind: Node
      name: $worker2
      conditions:
        - { type: Ready, status: False, since: now-37m, reason: KubeletNotReady, message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?' }
    - kind: ClusterOperator
      name: network
      conditions:
        - type: Degraded
          status: True
          since: now-26m
          reason: RolloutHung
          message: |-
            DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - pod ovnkube-node-d9r5x is in CrashLoopBackOff State
            DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - last change ${now-37m}
  events:
    - { object: Node/$worker2, reason: Rebooted, message: 'Node $worker2 has been rebooted, boot id: 0b6f2c41', at: now-37m }
    - { <<: *pBackOff, object: Pod/openshift-ovn-kubernetes/ovnkube-node-d9r5x, first: now-36m, count: 160 }
  logs:
    openshift-ovn-kubernetes/ovnkube-node-d9r5x/ovnkube-controller:previous:
      - { at: now-130s, text: 'I0615 11:57:50.412093    6120 gateway_init.go:331] Initializing Gateway Functionality' }
      - 'W0615 11:57:51.007431    6120 egressip_healthcheck.go:74] Health checking using insecure connection'
      - 'E0615 11:57:52.118820    6120 factory.go:1130] handler {0x1e60340 0x1e60020 0x1e5ffc0} was not added to shared informer because it has stopped already'
      - 'F0615 11:57:53.220914    6120 ovnkube.go:137] failed to run ovnkube: failed to start node network controller: failed to start default node network controller: interface MTU (1300) is too small for specified overlay MTU (1418)'

- name: the secret of a custom console route has no key
  cause: unknown
  fact: doesn't contain 'tls.key' entry
  resources:
    - kind: config.openshift.io/Ingress
      name: cluster
      spec: { componentRoutes: [{ name: console, namespace: openshift-console, hostname: portal.example.com, servingCertKeyPairSecret: { name: portal-tls } }] }
    - kind: ClusterOperator
      name: console
      conditions:
        - type: Degraded
          status: True
          since: now-17m
          reason: ConsoleCustomRouteSync_InvalidCustomTLSSecret::RouteHealth_FailedRouteGet::SyncLoopRefresh_FailedGet
          message: |-
            ConsoleCustomRouteSyncDegraded: custom cert secret data doesn't contain 'tls.key' entry
            RouteHealthDegraded: route.route.openshift.io "console-custom" not found
            SyncLoopRefreshDegraded: route.route.openshift.io "console-custom" not found
        - { type: Available, status: False, since: now-19m, reason: RouteHealth_FailedRouteGet, message: 'RouteHealthAvailable: route.route.openshift.io "console-custom" not found' }
  alerts:
    - { name: ClusterOperatorDown, severity: critical, since: now-9m, labels: { name: console } }
  logs:
    openshift-console-operator/console-operator-*/console-operator:
      - { at: now-19m, repeat: 38, every: 30s, text: 'E0615 11:41:00.270114       1 status.go:130] ConsoleCustomRouteSyncDegraded InvalidCustomTLSSecret custom cert secret data doesn''t contain ''tls.key'' entry' }
      - { at: now-19m, repeat: 76, every: 15s, text: 'E0615 11:41:00.391552       1 base_controller.go:268] ConsoleOperator reconciliation failed: route.route.openshift.io "console-custom" not found' }
