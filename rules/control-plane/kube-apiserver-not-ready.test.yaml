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
    tooNew: [{ subject: kube-apiserver-master-0 }]

  - name: a hosted API server, whose log names the check
    resources: [{ <<: *server, name: kube-apiserver-7d9c-x2k4p, namespace: clusters-blue }]
    logs:
      clusters-blue/kube-apiserver-7d9c-x2k4p/kube-apiserver:
        - { at: now-1m, text: "[-]etcd-readiness failed: context deadline exceeded" }
    expect: found
    findings: [{ subject: kube-apiserver-7d9c-x2k4p, message: check etcd-readiness, advice: must-analyze logs }]

  - name: nothing was collected
    expect: unknown
