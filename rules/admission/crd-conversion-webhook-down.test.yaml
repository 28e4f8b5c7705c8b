shared:
  - &error 'conversion webhook for example.com/v1, Kind=Widget failed: Post "https://convert.widgets.svc:443/convert": service "convert" not found'
  - &unsynced { at: now-20m, repeat: 19, every: 1m, text: "E0615 shared_informer.go:316] unable to sync caches for garbage collector" }

cases:
  - name: the log names the resource
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: [*unsynced, { at: now-1m, text: *error }]
    expect: found
    findings: [{ subject: convert, severity: critical, message: "webhook of example.com/v1, Kind=Widget does not answer", advice: -n widgets }]

  - name: it holds up a namespace
    resources:
      - { kind: Namespace, name: shop, deleted: now-1h, conditions: [{ type: NamespaceDeletionContentFailure, status: True, since: now-1h, message: *error }] }
    expect: found
    findings: [{ subject: convert, message: "The conversion webhook of example.com/v1, Kind=Widget does not answer" }]
    causes: [namespace-stuck-terminating]

  - name: the operator's probe
    resources:
      - kind: KubeAPIServer
        name: cluster
        conditions: [{ type: CRDConversionWebhookConfigurationError, status: True, since: now-1h, message: "widgets.example.com: dial tcp: connection refused" }]
    expect: found
    findings: [{ subject: widgets.example.com, severity: warning, message: widgets.example.com does not answer }]

  - name: the alert alone
    alerts: [{ name: GarbageCollectorSyncFailed, severity: warning }]
    expect: found
    findings: [{ subject: conversion webhook, message: Garbage collection cannot sync }]

  - name: a short gap while its operator updates
    empty: all
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: [{ <<: *unsynced, at: now-5m, repeat: 3, every: 30s }]
    expect: clear

  - name: only the API server's log
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: [{ <<: *unsynced, text: *error }]
    expect: found
    findings: [{ message: "The conversion webhook of example.com/v1, Kind=Widget does not answer", subject: convert, severity: warning }]

  - name: nothing was collected
    expect: unknown

  - name: from 4.19 the rest is still garbage collected
    version: 4.19.2
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: [*unsynced, { at: now-1m, text: *error }]
    expect: found
    findings: [{ subject: convert, severity: warning, message: Kind=Widget does not answer }]
