shared:
  - &catalog
    kind: CatalogSource
    namespace: openshift-marketplace
    name: partners
    spec: { image: registry.example.com/index:v4 }
    status: { connectionState: { lastObservedState: TRANSIENT_FAILURE, lastConnect: now-20s } }
  - &ready { <<: *catalog, status: { connectionState: { lastObservedState: READY } } }
  - &pod
    kind: Pod
    namespace: openshift-marketplace
    name: partners-x7k2p
    labels: { olm.catalogSource: partners }
    created: now-2h
    status:
      phase: Running
      containerStatuses:
        - { name: registry-server, ready: false, restartCount: 20, state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s } } }
  - &sub
    kind: Subscription
    namespace: shop
    name: queue
    spec: { source: other, sourceNamespace: openshift-marketplace }
    conditions:
      - { type: ResolutionFailed, status: True, message: "error using catalogsource openshift-marketplace/partners: failed to list bundles" }

cases:
  - name: its pod crashes, and resolution stops
    resources: [*catalog, *pod, *sub]
    expect: found
    findings: [{ subjects: [partners, partners-x7k2p], message: CrashLoopBackOff, advice: olm.catalogSource=partners }]
    causes: [olm-resolution-failed, pod-crashloop]

  - name: an orphaned operator is another fault
    resources:
      - *catalog
      - <<: *sub
        conditions: [{ type: ResolutionFailed, status: True, message: clusterserviceversion q.v1 exists and is not referenced by a subscription }]
    expect: found
    findings: [{ subject: partners, message: updates from other catalogs too }]
    unrelated: [olm-resolution-failed]

  - name: no pod could be made
    resources: [{ <<: *catalog, status: { reason: RegistryServerError, message: "couldn't ensure registry server" } }]
    expect: found
    findings: [{ subject: partners, message: couldn't ensure registry server }]

  - name: only a Subscription tells
    resources: [*sub]
    expect: found
    findings: [{ subject: partners, message: failed to list bundles }]
    causes: [olm-resolution-failed]

  - name: a Subscription marks it unhealthy
    resources:
      - <<: *sub
        status: { catalogHealth: [{ healthy: false, catalogSourceRef: { name: partners, namespace: openshift-marketplace } }] }
        conditions: [{ type: CatalogSourcesUnhealthy, status: True, since: now-1h }]
    expect: found
    findings: [{ subject: partners, message: it is reported as unhealthy }]

  - name: a Subscription's own catalog is unhealthy
    resources: [{ <<: *sub, conditions: [{ type: CatalogSourcesUnhealthy, status: True }] }]
    expect: found
    findings: [{ subject: other, message: it is reported as unhealthy }]

  - name: caught between two crashes
    resources:
      - { <<: *catalog, status: { connectionState: { lastObservedState: CONNECTING } } }
      - { <<: *pod, status: { containerStatuses: [{ name: registry-server, ready: false, restartCount: 8 }] } }
    expect: found
    findings: [{ subject: partners, message: is in a crash loop }]

  - name: it has been connecting for an hour
    resources: [{ <<: *catalog, status: { connectionState: { lastObservedState: CONNECTING, lastConnect: now-1h } } }]
    expect: found
    findings: [{ subject: partners, message: CONNECTING }]

  - name: a poll is replacing the pod
    resources: [*catalog, { <<: *pod, created: now-40s, status: { phase: Running }, conditions: [{ type: Ready, status: False }] }]
    expect: clear
    tooNew: [{ subject: partners }]

  - name: the catalog has recovered
    resources: [*ready, *sub, { <<: *sub, name: cache, conditions: [{ type: CatalogSourcesUnhealthy, status: False }] }]
    expect: clear

  - name: it is caught reconnecting, and a Subscription has long complained
    resources:
      - { kind: CatalogSource, namespace: shop, name: index, status: { connectionState: { lastObservedState: CONNECTING, lastConnect: now-5s } } }
      - kind: Subscription
        namespace: shop
        name: queue
        conditions: [{ type: ResolutionFailed, status: True, since: now-1h, message: "error using catalogsource shop/index: failed to list bundles" }]
    expect: found
    findings: [{ subject: index, message: failed to list bundles }]
    causes: [olm-resolution-failed]

  - name: only the alert tells of it
    alerts: [{ name: OperatorHubSourceError, severity: warning, labels: { name: community-operators } }]
    expect: found
    findings: [{ subject: community-operators, message: is firing for catalog openshift-marketplace/community-operators }]

  - name: nothing was collected
    expect: unknown

  - name: its pod says why it crashes
    resources: [*catalog, *pod]
    logs: { "openshift-marketplace/partners-x7k2p/registry-server:previous": ['level=fatal msg="cache requires rebuild"'] }
    expect: found
    findings: [{ subject: partners, message: cache requires rebuild }]

  - name: the resolver names the catalog before its namespace
    resources:
      - <<: *sub
        conditions: [{ type: ResolutionFailed, status: True, message: "failed to populate resolver cache from source partners/openshift-marketplace: connection refused" }]
    expect: found
    findings: [{ subject: partners, message: connection refused }]
    causes: [olm-resolution-failed]

  - name: another catalog is unhealthy, and the condition keeps its old message
    resources:
      - <<: *sub
        status: { catalogHealth: [{ healthy: false, catalogSourceRef: { namespace: openshift-marketplace, name: partners } }] }
        conditions: [{ type: CatalogSourcesUnhealthy, status: True, since: now-1h, message: all available catalogsources are healthy }]
    expect: found
    findings: [{ subject: partners, message: "openshift-marketplace/partners: it is reported as unhealthy" }]
