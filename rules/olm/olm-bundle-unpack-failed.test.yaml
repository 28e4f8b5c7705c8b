shared:
  - &late "bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline"
  - &sub { kind: Subscription, namespace: shop, name: queue }
  - &plan
    kind: InstallPlan
    namespace: shop
    name: install-a
    created: now-2d
    status: { phase: Failed, bundleLookups: [{ conditions: [{ type: BundleLookupFailed, status: "True", reason: DeadlineExceeded }] }] }

cases:
  - name: the job ran out of time
    resources:
      - { <<: *sub, conditions: [{ type: BundleUnpackFailed, status: True, message: *late }] }
      - { kind: Pod, namespace: openshift-marketplace, name: a1b2c3d4e5a1b2c3d4e5a1b2c3d4e5a1b2c3d4e5a1b2-x, spec: { nodeName: worker-a }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: queue, message: queue in shop was not unpacked }]
    causes: [pod-not-starting]

  - name: an older release says so on the plan
    resources: [*plan]
    expect: found
    findings: [{ subject: install-a, message: DeadlineExceeded }]

  - name: the plan's own condition
    resources: [{ <<: *plan, status: { phase: Failed }, conditions: [{ type: Installed, status: False, message: *late }] }]
    expect: found
    findings: [{ subject: install-a, message: longer than specified deadline }]

  - name: a later plan completed, and another bundle is being unpacked
    resources:
      - *plan
      - { <<: *plan, name: install-b, created: now-1d, status: { phase: Complete } }
      - { <<: *sub, conditions: [{ type: BundleUnpacking, status: True, reason: UnpackingInProgress }] }
    expect: clear

  - name: only the job was collected
    resources:
      - kind: Job
        namespace: openshift-marketplace
        name: 0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f
        conditions: [{ type: Failed, status: True, since: now-2h, message: Job was active longer than specified deadline }]
    expect: found
    findings: [{ subject: "0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f", message: longer than specified deadline, advice: in openshift-marketplace }]

  - name: nothing was collected
    expect: unknown

  - name: the catalog, and so the job, is in another namespace
    resources: [{ <<: *sub, spec: { sourceNamespace: catalogs }, conditions: [{ type: BundleUnpackFailed, status: True, message: *late }] }]
    expect: found
    findings: [{ subject: queue, message: DeadlineExceeded, advice: oc get jobs -n catalogs }]

  - name: the plan names the catalog's namespace
    resources:
      - <<: *plan
        status:
          phase: Failed
          bundleLookups: [{ catalogSourceRef: { namespace: catalogs }, conditions: [{ type: BundleLookupFailed, status: "True", message: *late }] }]
    expect: found
    findings: [{ subject: install-a, message: DeadlineExceeded, advice: oc get jobs -n catalogs }]

  - name: the same condition tells of a plan that could not be written
    resources:
      - { <<: *sub, conditions: [{ type: BundleUnpackFailed, status: True, reason: EnsureInstallPlanFailed, message: "error ensuring InstallPlan: etcdserver: request is too large" }] }
    expect: found
    findings: [{ subject: queue, message: [cannot create an InstallPlan in shop, request is too large], advice: leave its job alone }]
