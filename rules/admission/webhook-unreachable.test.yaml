shared:
  - &error 'Internal error occurred: failed calling webhook "check.policy.example.com": failed to call webhook: Post "https://gate.policy.svc:443/check?timeout=10s": no endpoints available for service "gate"'
  - &event { object: ReplicaSet/openshift-dns-operator/dns-operator-5d9c, reason: FailedCreate, first: now-1h, at: now-3m, count: 22, message: *error }
  - &hook
    name: check.policy.example.com
    failurePolicy: Fail
    clientConfig: { service: { namespace: policy, name: gate } }
    rules: [{ apiGroups: [""], resources: [pods] }]
  - &configuration { kind: ValidatingWebhookConfiguration, name: policy, webhooks: [*hook] }
  - &service { kind: Service, namespace: policy, name: gate }
  - &endpoints { kind: Endpoints, namespace: policy, name: gate }
  - &serving { <<: *endpoints, subsets: [{ addresses: [{ ip: 10.128.0.9 }] }] }
  - &degraded { type: Degraded, status: True, since: now-40m }
  - &closed { at: now-12m, repeat: 6, every: 2m, text: 'W0615 dispatcher.go:217] Failed calling webhook, failing closed check.policy.example.com: failed calling webhook "check.policy.example.com": x509: certificate signed by unknown authority' }

cases:
  - name: a platform workload gets no pods
    resources: [*configuration, { kind: ClusterOperator, name: dns, conditions: [*degraded] }]
    events: [*event]
    expect: found
    findings:
      - subjects: [policy, gate]
        severity: critical
        message: Webhook check.policy.example.com, served by policy/gate, cannot be called, so it blocks openshift-dns-operator/dns-operator.
        advice: oc delete validatingwebhookconfiguration policy
    causes: [clusteroperator-unhealthy]

  - name: an operator quotes it, and the backend crashes
    resources:
      - { kind: ClusterOperator, name: etcd, conditions: [{ <<: *degraded, message: *error }] }
      - { kind: Pod, namespace: policy, name: gate-1, status: { phase: Running, containerStatuses: [{ name: gate, state: { waiting: { reason: CrashLoopBackOff } } }] } }
    expect: found
    findings: [{ subject: gate, message: it blocks etcd }]
    causes: [clusteroperator-unhealthy]
    causedBy: [pod-crashloop]

  - name: the Cluster Version Operator reports only an internal error
    resources:
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Completed, version: 4.16.3, startedTime: now-30d, completionTime: now-29d }] }
        conditions:
          - { type: Failing, status: True, since: now-40m, message: 'Could not update deployment "a/b" (6 of 90): the server is reporting an internal error' }
    events: [*event]
    expect: found
    findings: [{ subject: gate, message: "Webhook check.policy.example.com, served by policy/gate, cannot be called, so it" }]
    causes: [cvo-manifest-apply-failed]

  - name: only the API server's log
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*closed] }
    expect: found
    findings: [{ subject: check.policy.example.com, message: "x509: certificate signed" }]

  - name: the operator's probe fails for two webhooks of one Service
    resources:
      - kind: KubeAPIServer
        name: cluster
        conditions:
          - type: MutatingAdmissionWebhookConfigurationError
            status: True
            since: now-1h
            message: "a.example.com: unable to find service gate.policy: not found\nb.example.com: unable to find service gate.policy: not found"
    expect: found
    findings: [{ subject: gate, message: "a.example.com and b.example.com, served by policy/gate" }]

  - name: the probe gives only its reason
    resources:
      - kind: KubeAPIServer
        name: cluster
        conditions: [{ type: ValidatingAdmissionWebhookConfigurationError, status: True, since: now-1h, reason: WebhookServiceNotFound }]
    expect: found
    findings: [{ subject: admission webhook, message: WebhookServiceNotFound }]

  - name: its Service is missing
    resources: [*configuration, { <<: *service, name: other }]
    expect: found
    findings: [{ subject: policy, severity: critical, message: Its Service does not exist }]

  - name: narrow webhooks whose Service has no pod
    resources:
      - kind: MutatingWebhookConfiguration
        name: policy
        webhooks:
          - { <<: *hook, namespaceSelector: { matchLabels: { checked: "yes" } } }
          - { <<: *hook, name: other.example.com, objectSelector: { matchLabels: { checked: "yes" } } }
      - *service
      - *endpoints
    expect: found
    findings: [{ subject: policy, severity: warning, message: has no ready pod }]

  - name: it gates all pods, and an operator lacks replicas
    resources:
      - *configuration
      - { kind: ClusterOperator, name: image-registry, conditions: [{ <<: *degraded, message: The deployment does not have available replicas }] }
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [*closed] }
    expect: found
    findings: [{ subject: policy, message: "Webhook check.policy.example.com, served by policy/gate, cannot be called, so what" }]
    causes: [clusteroperator-unhealthy]

  - name: its pod is just being replaced
    empty: all
    resources: [*configuration, *service, *endpoints, { kind: Pod, namespace: policy, name: gate-2, created: now-1m, status: { phase: Pending } }]
    expect: clear

  - name: the backend is back
    empty: all
    resources: [*configuration, *service, *serving]
    events: [*event]
    expect: clear

  - name: it fails open
    empty: all
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver:
        - { <<: *closed, text: 'Failed calling webhook, failing open check.policy.example.com: failed calling webhook "check.policy.example.com": EOF' }
        - { <<: *closed, text: 'E0615 dispatcher.go:214] failed calling webhook "check.policy.example.com": EOF' }
    expect: clear

  - name: a missing Service that may be ignored
    empty: all
    resources: [{ <<: *configuration, webhooks: [{ <<: *hook, failurePolicy: Ignore }] }, { <<: *service, name: other }]
    expect: clear

  - name: a restart of half a minute
    empty: all
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [{ <<: *closed, at: now-3m, every: 5s }] }
    events: [{ <<: *event, first: now-3m, at: now-150s, count: 8 }]
    expect: clear

  - name: the Service's namespace was not collected
    resources: [*configuration]
    empty: [events]
    expect: clear

  - name: only a caller's log
    logs:
      openshift-cluster-version/cluster-version-operator-1/cluster-version-operator: [{ <<: *closed, text: *error }]
    expect: found
    findings: [{ subject: gate, message: "Webhook check.policy.example.com, served by policy/gate, cannot be called, so what" }]

  - name: only a namespace that is being deleted tells of it
    resources:
      - { kind: Namespace, name: shop, deleted: now-1h, conditions: [{ type: NamespaceDeletionContentFailure, status: True, since: now-1h, message: *error }] }
    expect: found
    findings: [{ subject: gate, message: "Webhook check.policy.example.com, served by policy/gate, cannot be called, so it" }]
    causes: [namespace-stuck-terminating]

  - name: nothing was collected
    expect: unknown

  - name: a burst of a few seconds, just before a repair
    empty: all
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [{ <<: *closed, at: now-30s, repeat: 6, every: 1s }] }
    expect: clear
    tooNew: []

  - name: calls began to fail a minute ago
    empty: all
    logs: { openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [{ <<: *closed, at: now-1m, every: 10s }] }
    expect: clear
    tooNew: [{ subject: check.policy.example.com, message: "x509: certificate signed" }]
