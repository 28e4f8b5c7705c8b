shared:
  - &pod { kind: Pod, namespace: shop, name: web, created: now-3h, spec: { containers: [{ name: app }] }, status: { phase: Pending } }

cases:
  - name: no scheduler is at work
    resources:
      - *pod
      - { <<: *pod, name: cart }
      - { kind: Pod, namespace: openshift-kube-scheduler, name: openshift-kube-scheduler-master-0, status: { phase: Running } }
    expect: found
    findings: [{ subjects: [web, cart], severity: critical, message: ["has not looked at 2 pods", "Not ready: openshift-kube-scheduler-master-0"] }]

  - name: it names a scheduler that is not there
    resources: [{ <<: *pod, spec: { schedulerName: batch } }]
    expect: found
    findings: [{ subject: web, severity: warning, message: No scheduler called batch }]

  - name: just created
    resources: [{ <<: *pod, created: now-1m }]
    expect: clear
    tooNew: [{ subject: web }]

  - name: the scheduler has answered in an event
    resources: [*pod]
    events: [{ object: Pod/shop/web, reason: FailedScheduling, message: 0/3 nodes are available }]
    expect: clear

  - name: a gate holds it back
    resources: [{ <<: *pod, spec: { schedulingGates: [{ name: example.com/queue }] } }]
    expect: clear

  - name: it has a node
    resources: [{ <<: *pod, spec: { nodeName: worker-a } }]
    expect: clear

  - name: pods were not collected
    expect: unknown
