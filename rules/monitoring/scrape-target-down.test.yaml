shared:
  - &silent { job: kubelet, namespace: kube-system, node: worker-a, error: 'Get "https://10.0.0.5:10250/metrics": context deadline exceeded' }
  - &node [*silent, { <<: *silent, job: crio }, { <<: *silent, job: node-exporter, namespace: openshift-monitoring, pod: node-exporter-a }]
  - &refused { job: metrics, namespace: openshift-dns-operator, pod: dns-operator-1, node: master-0, error: "connect: connection refused" }
  - &alert { name: TargetDown, severity: warning, since: now-30m, labels: { namespace: openshift-dns-operator } }

cases:
  - name: all targets of a ready node time out
    targets: *node
    resources: [{ kind: Node, name: worker-a, conditions: [{ type: Ready, status: True, since: now-3d }] }]
    expect: found
    findings: [{ subjects: [worker-a], severity: warning, message: [3 are down, deadline exceeded], advice: only their node in common }]

  - name: the node is down
    targets: *node
    resources: [{ kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-1h }] }]
    expect: found
    findings: [{ subject: worker-a, message: on worker-a }]
    causedBy: [node-not-ready]

  - name: the node has just come back
    targets: *node
    resources: [{ kind: Node, name: worker-a, conditions: [{ type: Ready, status: True, since: now-30s }] }]
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: the pod of an operator crashes
    targets: [*refused]
    alerts: [*alert]
    resources:
      - kind: Pod
        namespace: openshift-dns-operator
        name: dns-operator-1
        status: { containerStatuses: [{ name: main, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }] }
    expect: found
    findings: [{ subject: dns-operator-1, severity: warning, message: connection refused }]
    causedBy: [pod-crashloop]

  - name: a target sends too much, and no alert fires yet
    targets: [{ job: shop, namespace: shop, service: shop, error: body size limit exceeded }]
    expect: found
    findings: [{ subject: shop, severity: info, message: body size limit exceeded, advice: enforcedBodySizeLimit }]

  - name: a kubelet has no serving certificate, and an outside target does not exist
    targets:
      - { <<: *silent, error: "remote error: tls: internal error" }
      - { job: billing, namespace: shop, error: no such host }
    expect: found
    findings: [{ subject: worker-a, severity: info, message: internal error }, { subject: billing, message: no such host }]

  - name: the pod has finished
    targets: [*refused]
    resources: [{ kind: Pod, namespace: openshift-dns-operator, name: dns-operator-1, status: { phase: Succeeded } }]
    expect: clear

  - name: one replica fails to scrape, and a pod is only starting
    targets: [{ <<: *silent, failedFrom: [prometheus-k8s-0] }, *refused]
    resources: [{ kind: Pod, namespace: openshift-dns-operator, name: dns-operator-1, created: now-20s }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: a label is too long
    targets: [{ job: shop, namespace: shop, service: shop, error: "label_value_length_limit exceeded (metric: up)" }]
    expect: found
    findings: [{ subject: shop, message: label_value_length_limit, advice: raise that limit }]
