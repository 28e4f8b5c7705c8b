shared:
  - &server
    kind: Pod
    name: kube-apiserver-master-0
    namespace: openshift-kube-apiserver
    spec: { nodeName: master-0 }
    conditions: [{ type: Ready, status: False, since: now-40m }]
    status: { containerStatuses: [{ name: kube-apiserver, ready: false, state: { running: { startedAt: now-3d } } }] }

cases:
  - name: unready for forty minutes
    resources: [*server]
    expect: found
    findings: [{ subject: kube-apiserver-master-0, message: has not been ready for 40m }]

  - name: shutting down for a new revision
    resources: [{ <<: *server, conditions: [{ type: Ready, status: False, since: now-3m }] }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
