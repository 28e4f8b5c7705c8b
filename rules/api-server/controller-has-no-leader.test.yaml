shared:
  - &fresh { holderIdentity: master-1_5e1d, leaseDurationSeconds: 137, renewTime: now-12m }
  - &manager { kind: Lease, namespace: kube-system, name: kube-controller-manager, spec: *fresh }
  - &scheduler { <<: *manager, name: kube-scheduler, spec: { <<: *fresh, renewTime: now-40m } }
  - &lock
    kind: Lease
    namespace: openshift-service-ca
    name: service-ca-controller-lock
    spec: { <<: *fresh, holderIdentity: service-ca-6d5f-x2x9k_77aa, renewTime: now-3h }
  - &holder
    kind: Pod
    namespace: openshift-service-ca
    name: service-ca-6d5f-x2x9k
    conditions: [{ type: Ready, status: True }]
    status: { phase: Running, containerStatuses: [{ name: main, state: { running: { startedAt: now-9d } } }] }

cases:
  - name: the scheduler is gone, and pods wait for it
    resources:
      - *manager
      - *scheduler
      - { kind: Pod, namespace: shop, name: web-1, created: now-30m, spec: { containers: [] }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: kube-scheduler, severity: critical, message: [no new pod gets a node, leader was master-1] }]
    causes: [pod-never-scheduled]

  - name: the scheduler gave up its Lease after every other renewal
    resources:
      - { <<: *manager, spec: { <<: *fresh, renewTime: now-2m } }
      - { <<: *scheduler, spec: { holderIdentity: "", leaseDurationSeconds: 1, renewTime: now-1m } }
    empty: all
    expect: clear
    tooNew: [{ subject: kube-scheduler, message: gave it up }]

  - name: a ready pod has stopped renewing
    resources: [*lock, *holder]
    expect: found
    findings: [{ subject: service-ca-controller-lock, severity: warning, message: service-ca-6d5f-x2x9k is ready }]

  - name: the Leases were read twelve minutes before the gather ended
    resources: [*manager]
    empty: all
    expect: clear

  - name: leadership is changing hands
    resources: [*manager, { <<: *scheduler, spec: { <<: *fresh, renewTime: now-15m } }]
    empty: all
    expect: clear
    tooNew: [{ subject: kube-scheduler }]

  - name: left behind by a pod that is gone, and by a move to another namespace
    resources: [*lock, *manager, *scheduler, { <<: *scheduler, namespace: openshift-kube-scheduler, spec: *fresh }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
