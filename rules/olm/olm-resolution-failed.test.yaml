shared:
  - &channel "constraints not satisfiable: no operators found in channel beta of package queue in the catalog referenced by subscription queue, subscription queue exists"
  - &sub
    kind: Subscription
    namespace: shop
    name: queue
    conditions: [{ type: ResolutionFailed, status: True, reason: ConstraintsNotSatisfiable, message: *channel }]
  - &catalog { kind: CatalogSource, namespace: openshift-marketplace, name: partners, status: { connectionState: { lastObservedState: READY } } }

cases:
  - name: one wrong channel marks every Subscription of the namespace
    resources: [*sub, { <<: *sub, name: cache }]
    expect: found
    findings: [{ subjects: [queue], message: channel beta, advice: packagemanifests }]

  - name: an orphaned ClusterServiceVersion
    resources:
      - <<: *sub
        conditions:
          - { type: ResolutionFailed, status: True, message: clusterserviceversion queue.v1.2.0 exists and is not referenced by a subscription }
    expect: found
    findings: [{ subject: queue, message: not referenced by a subscription, advice: oc delete csv -n shop queue.v1.2.0 }]

  - name: the condition has only a reason
    resources: [{ <<: *sub, conditions: [{ type: ResolutionFailed, status: True, reason: ConstraintsNotSatisfiable }] }]
    expect: found
    findings: [{ subject: queue, message: ConstraintsNotSatisfiable }]

  - name: an old release has only events
    version: 4.7.13
    events: [{ object: Namespace/shop, reason: ResolutionFailed, count: 40, message: *channel }]
    empty: all
    expect: found
    findings: [{ subject: shop, message: No operator in shop }]

  - name: only the log was collected
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator:
        - { at: now-9m, repeat: 4, every: 1m, text: 'sync "shop" failed: constraints not satisfiable: no operators found in package queue' }
        - { text: 'level=warning msg="constraints not satisfiable" namespace=other' }
    expect: found
    findings: [{ subject: shop, message: no operators found in package queue }]

  - name: only the event of a namespace that was not collected
    version: 4.18.1
    resources: [{ kind: Subscription, namespace: other, name: well }]
    events: [{ object: Namespace/shop, reason: ResolutionFailed, count: 40, message: *channel }]
    expect: found
    findings: [{ subject: shop, message: "subscription queue, subscription queue exists" }]

  - name: the condition outlived the catalog's outage
    resources:
      - *catalog
      - <<: *sub
        conditions: [{ type: ResolutionFailed, status: True, message: "failed to populate resolver cache from source partners/openshift-marketplace: EOF" }]
      - <<: *sub
        name: cache
        status: { state: AtLatestKnown }
        conditions: [{ type: ResolutionFailed, status: True, message: no operators found from catalog partners in namespace openshift-marketplace }]
    expect: clear

  - name: a plan awaits approval
    resources: [{ <<: *sub, conditions: [{ type: InstallPlanPending, status: True, reason: RequiresApproval }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: it failed a minute ago
    phase: steady
    resources: [{ <<: *sub, conditions: [{ type: ResolutionFailed, status: True, since: now-1m, message: *channel }] }]
    expect: clear
    tooNew: [{ subject: queue }]

  - name: the log has the event that OLM records
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator:
        - at: now-9m
          repeat: 4
          every: 1m
          text: 'Event(v1.ObjectReference{Kind:"Namespace", Namespace:"", Name:"shop", APIVersion:"v1"}): type: ''Warning'' reason: ''ResolutionFailed'' constraints not satisfiable: no operators found in package queue'
    expect: found
    findings: [{ subject: shop, message: no operators found in package queue }]
