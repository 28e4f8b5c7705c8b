shared:
  - &first
    kind: Pod
    namespace: openshift-monitoring
    name: prometheus-k8s-0
    metadata: { ownerReferences: [{ kind: StatefulSet, name: prometheus-k8s }] }
    spec: { nodeName: worker-a, volumes: &volumes [{ persistentVolumeClaim: { claimName: db } }] }

cases:
  - name: both replicas are on one node
    topology: HighlyAvailable
    resources: [*first, { <<: *first, name: prometheus-k8s-1 }]
    expect: found
    findings: [{ subjects: [prometheus-k8s-0, prometheus-k8s-1], status: exposed, message: run on worker-a }]

  - name: they are spread
    topology: HighlyAvailable
    resources: [*first, { <<: *first, name: prometheus-k8s-1, spec: { nodeName: worker-b, volumes: *volumes } }]
    expect: clear

  - name: only the alert tells
    alerts: [{ name: HighlyAvailableWorkloadIncorrectlySpread, labels: { workload: alertmanager-main, namespace: openshift-monitoring } }]
    expect: found
    findings: [{ subject: alertmanager-main, message: run on one node }]

  - name: nothing was collected
    expect: unknown
