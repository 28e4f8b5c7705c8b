shared:
  - &event
    object: ReplicaSet/openshift-dns-operator/dns-operator-5d9c
    reason: FailedCreate
    first: now-1h
    at: now-4m
    count: 20
    message: 'pods "dns-operator-5d9c-x" is forbidden: exceeded quota: everyone, requested: pods=1, used: pods=40, limited: pods=40'
  - &degraded { type: Degraded, status: True, since: now-40m }

cases:
  - name: one cluster quota over two platform namespaces
    resources: [{ kind: ClusterOperator, name: dns, conditions: [*degraded] }]
    events: [*event, { <<: *event, object: StatefulSet/openshift-monitoring/prometheus-k8s }]
    expect: found
    findings: [{ subjects: [dns-operator, prometheus-k8s], severity: critical, message: Quota everyone refuses }]
    causes: [clusteroperator-unhealthy]

  - name: an application lacks the limits that its quota demands
    events: [{ <<: *event, object: ReplicaSet/shop/cart-5d9c, message: 'pods "cart-x" is forbidden: failed quota: compute: must specify limits.cpu' }]
    expect: found
    findings: [{ subject: cart, severity: warning, message: Quota compute, advice: A LimitRange in shop }]

  - name: only an operator tells of it
    resources:
      - { kind: ClusterOperator, name: etcd, conditions: [{ <<: *degraded, message: 'pods "installer-9" is forbidden: exceeded quota: everyone, requested: pods=1' }] }
    expect: found
    findings: [{ subject: etcd, message: Quota everyone holds up etcd }]
    causes: [clusteroperator-unhealthy]

  - name: it holds up an update
    resources:
      - { kind: Deployment, namespace: openshift-insights, name: operator, conditions: [{ type: ReplicaFailure, status: True, message: "exceeded quota: small" }] }
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Partial, version: 4.18.2, startedTime: now-2h }, { state: Completed, version: 4.18.1, completionTime: now-30d }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: deployment openshift-insights/operator is not available }]
    expect: found
    findings: [{ subject: operator, message: Quota small refuses the pods of openshift-insights/operator }]
    causes: [upgrade-stalled]

  - name: a full quota that refuses nothing, and a cloud's quota
    resources: [{ kind: ResourceQuota, namespace: shop, name: compute, status: { hard: { pods: "4" }, used: { pods: "4" } } }]
    events: [{ <<: *event, object: Machine/openshift-machine-api/m-1, message: "exceeded quota: cores" }]
    expect: clear

  - name: it refuses a catalog's pod
    resources:
      - { kind: CatalogSource, namespace: shop, name: index, status: { reason: RegistryServerError, message: 'pods "index-1" is forbidden: failed quota: all: must specify limits.cpu' } }
    expect: found
    findings: [{ subject: index, message: Quota all refuses the pods of shop/index }]
    causes: [catalog-source-unavailable]

  - name: nothing was collected
    expect: unknown

  - name: only the extra pod of a rollout does not fit
    resources:
      - kind: Deployment
        namespace: shop
        name: web
        spec: { replicas: 2 }
        status: { availableReplicas: 2 }
        conditions: [{ type: ReplicaFailure, status: True, since: now-1h, message: "exceeded quota: budget, requested: pods=1, used: pods=2, limited: pods=2" }]
    expect: found
    findings: [{ subject: web, message: only the extra pod of a rollout, advice: maxSurge to 0 }]

  - name: no install brings a quota, so it counts during one
    phase: installing
    events: [{ object: DaemonSet/openshift-dns/dns-default, reason: FailedCreate, first: now-10m, message: "exceeded quota: everyone" }]
    expect: found
    findings: [{ subject: dns-default, severity: critical, message: Quota everyone }]
