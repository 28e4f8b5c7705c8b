shared:
  - &event
    object: DaemonSet/openshift-dns/dns-default
    reason: FailedCreate
    first: now-1h
    at: now-2m
    count: 20
    message: 'Error creating: admission webhook "check.policy.example.com" denied the request: every pod needs an owner label'
  - &degraded { type: Degraded, status: True, since: now-40m }

cases:
  - name: a platform DaemonSet gets no pods
    resources:
      - { kind: ClusterOperator, name: dns, conditions: [*degraded] }
      - { kind: ValidatingWebhookConfiguration, name: policy, webhooks: [{ name: check.policy.example.com }] }
    events: [*event]
    expect: found
    findings: [{ subject: policy, message: denies the requests of openshift-dns/dns-default }]
    causes: [clusteroperator-unhealthy]

  - name: an operator quotes it with nested quotes
    resources:
      - { kind: ClusterOperator, name: etcd, conditions: [{ <<: *degraded, message: 'apply: "admission webhook \"check.policy.example.com\" denied the request: no"' }] }
    expect: found
    findings: [{ message: Webhook check.policy.example.com denies the requests of etcd, subject: check.policy.example.com }]
    causes: [clusteroperator-unhealthy]

  - name: it refuses evictions
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller:
        - { at: now-10m, repeat: 9, every: 1m, text: 'error when evicting pods/"db-0" -n "shop": admission webhook "keep.example.com" denied the request: busy' }
    expect: found
    findings: [{ subject: keep.example.com, message: the evictions of a drain }]

  - name: the policy at work, and the platform's own webhook
    events:
      - { <<: *event, object: DaemonSet/shop/agent }
      - { <<: *event, message: 'admission webhook "validation.machine.machine.openshift.io" denied the request: bad input' }
    expect: clear

  - name: only the Cluster Version Operator's log names the webhook
    logs:
      openshift-cluster-version/cluster-version-operator-1/cluster-version-operator:
        - { at: now-20m, repeat: 10, every: 2m, text: 'error running apply for deployment: admission webhook "check.policy.example.com" denied the request: no owner label' }
    expect: found
    findings: [{ subject: check.policy.example.com, message: the requests of cluster-version-operator-1 }]

  - name: it denies the pods of an installed operator
    resources: [{ kind: ClusterServiceVersion, namespace: openshift-logging, name: logging.v1, status: { phase: Failed } }]
    events:
      - { object: ReplicaSet/openshift-logging/operator-5d9c, reason: FailedCreate, first: now-1h, count: 22, message: 'admission webhook "check.policy.example.com" denied the request' }
    expect: found
    findings: [{ subject: check.policy.example.com, message: Webhook check.policy.example.com denies the requests of openshift-logging/operator }]
    causes: [olm-csv-failed]

  - name: nothing was collected
    expect: unknown
