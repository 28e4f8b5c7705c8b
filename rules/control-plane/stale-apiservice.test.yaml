shared:
  - &gone
    type: Available
    status: False
    since: now-2d
    reason: ServiceNotFound
    message: service/widgets in "widget-system" is not present
  - &api
    kind: APIService
    name: v1beta1.widgets.example.com
    spec: { group: widgets.example.com, service: { namespace: widget-system, name: widgets } }
    conditions: [*gone]
  - &error >-
    Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs:
    widgets.example.com/v1beta1: stale GroupVersion discovery: widgets.example.com/v1beta1
  - &stuck
    kind: Namespace
    name: shop
    deleted: now-3h
    conditions: [{ type: NamespaceDeletionDiscoveryFailure, status: True, since: now-3h, message: *error }]

cases:
  - name: its Service is gone
    resources: [*api, *stuck]
    expect: found
    findings: [{ subject: v1beta1.widgets.example.com, message: widget-system/widgets does not answer, advice: oc delete apiservice v1beta1.widgets.example.com }]

  - name: known only from a namespace
    resources: [*stuck]
    expect: found
    findings: [{ subject: v1beta1.widgets.example.com, message: holds up shop }]

  - name: known only from the controller manager
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager:
        - { at: now-50m, repeat: 50, every: 1m, text: *error }
    expect: found
    findings: [{ subject: v1beta1.widgets.example.com, message: has failed to discover }]

  - name: its backend is rolling out
    resources: [{ <<: *api, conditions: [{ <<: *gone, since: now-3m, reason: MissingEndpoints }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: v1beta1.widgets.example.com }]

  - name: it has recovered
    resources: [{ <<: *api, conditions: [{ type: Available, status: True }] }, *stuck]
    empty: all
    expect: clear

  - name: one of the platform's
    resources:
      - <<: *api
        name: v1.route.openshift.io
        spec: { service: { namespace: openshift-apiserver, name: api } }
    empty: all
    expect: clear

  - name: a namespace hangs without saying why
    resources:
      - kind: APIService
        name: v1.widgets.example.com
        spec: { service: { namespace: widgets, name: api } }
        conditions: [{ type: Available, status: False, reason: ServiceNotFound }]
      - { kind: Namespace, name: shop, deleted: now-2h }
    expect: found
    findings: [{ subject: v1.widgets.example.com, message: ServiceNotFound }]
    causes: [namespace-stuck-terminating]

  - name: nothing was collected
    expect: unknown

  - name: the controller manager has complained for three minutes
    empty: all
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager:
        - { at: now-3m, repeat: 6, every: 30s, text: *error }
    expect: clear
    tooNew: [{ subject: v1beta1.widgets.example.com, message: has failed to discover }]
