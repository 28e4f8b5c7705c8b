shared:
  - &failed { type: Ready, status: False, since: now-2h, reason: SyncError, message: 'cannot sync: secret "queue-login" not found' }
  - &queue { kind: mq.example.com/Queue, namespace: shop, name: orders, conditions: [*failed] }

cases:
  - name: a kind that nothing knows, with an error that names what is missing
    resources: [*queue]
    expect: found
    findings:
      - subject: orders
        severity: warning
        message: ["Queue shop/orders reports Ready=False (SyncError)", does not exist]
        advice: Create or restore secret queue-login
        evidence: ["status.conditions[0].message"]

  - name: the name of a type says which status is bad
    resources:
      - { <<: *queue, name: a, conditions: [{ type: StorageDegraded, status: True, since: now-1h }] }
      - { <<: *queue, name: b, conditions: [{ type: NoErrors, status: False, since: now-1h, message: "write: no space left on device" }] }
      - { <<: *queue, name: c, conditions: [{ type: NoErrors, status: True }, { type: Degraded, status: False }, { type: Progressing, status: False }] }
    expect: found
    findings: [{ subjects: [a], message: StorageDegraded=True }, { subjects: [b], message: a disk or volume is full }]

  - name: a health one level down, and an error in a field of its own
    resources:
      - { kind: db.example.com/Cluster, namespace: shop, name: main, status: { engine: { health: HEALTH_ERR, message: two shards are lost } } }
      - { kind: db.example.com/Replica, namespace: shop, name: east, status: { lastError: the log position is gone } }
    expect: found
    findings: [{ subject: main, message: "health HEALTH_ERR: two shards are lost" }, { subject: east, message: the log position is gone }]

  - name: objects that fail alike are one finding
    resources: [*queue, { <<: *queue, name: refunds }, { <<: *queue, name: mail, conditions: [{ <<: *failed, message: "401 Unauthorized" }] }]
    expect: found
    findings: [{ subjects: [orders, refunds], message: '"queue-login" not found' }, { subjects: [mail], message: "401 Unauthorized" }]

  - name: it lies beneath the pod that it owns
    resources:
      - { <<: *queue, conditions: [{ <<: *failed, message: 0 of 1 brokers are up }] }
      - { kind: StatefulSet, namespace: shop, name: broker, metadata: { ownerReferences: [{ apiVersion: mq.example.com/v1, kind: Queue, name: orders }] } }
      - kind: Pod
        namespace: shop
        name: broker-0
        metadata: { ownerReferences: [{ apiVersion: apps/v1, kind: StatefulSet, name: broker }] }
        status: { phase: Running, containerStatuses: [{ name: mq, restartCount: 20, state: { waiting: { reason: CrashLoopBackOff } } }] }
    expect: found
    findings: [{ subject: orders, message: "0 of 1 brokers are up" }]
    causedBy: [pod-crashloop]

  - name: a run that failed long ago is history
    resources:
      - { kind: ci.example.com/Run, namespace: shop, name: nightly, status: { phase: Failed, completionTime: now-2d } }
    expect: found
    findings: [{ subject: nightly, severity: info, status: past, message: ended with phase Failed }]

  - name: a platform resource that works in spite of its complaint
    resources:
      - { kind: ClusterOperator, name: node-tuning, conditions: [{ type: Available, status: True }], status: { relatedObjects: [{ resource: namespaces, name: tuning }] } }
      - kind: tuned.openshift.io/Profile
        namespace: tuning
        name: worker-a
        conditions: [{ type: Applied, status: True }, { type: Degraded, status: True, since: now-1h, message: some messages were printed }]
    expect: found
    findings: [{ subject: worker-a, severity: info, message: some messages were printed }]

  - name: stuck in a phase that it should only pass through
    resources:
      - { kind: db.example.com/Cluster, namespace: shop, name: slow, created: now-3h, status: { phase: Provisioning } }
      - { kind: db.example.com/Cluster, namespace: shop, name: refused, created: now-3h, status: { phase: Pending, message: "403 Forbidden" } }
      - { kind: db.example.com/Cluster, namespace: shop, name: new, created: now-5m, status: { phase: Provisioning } }
    expect: found
    findings: [{ subjects: [slow], severity: info, message: still Provisioning }, { subjects: [refused], severity: warning, message: "still Pending: 403 Forbidden" }]

  - name: a fresh complaint
    resources: [{ <<: *queue, conditions: [{ <<: *failed, since: now-3m }] }]
    expect: clear
    tooNew: [{ subject: orders }]

  - name: stopped, paused, or a feature that is not in use
    resources:
      - { <<: *queue, name: a, spec: { paused: true } }
      - { <<: *queue, name: b, conditions: [{ type: Ready, status: False, since: now-2h, reason: Stopped }] }
      - { <<: *queue, name: c, conditions: [{ type: Ready, status: True }, { type: BackupReady, status: False, since: now-2h }] }
      - { <<: *queue, name: d, status: { lastOperation: { phase: Failed } }, conditions: [] }
    expect: clear

  - name: OLM's complaint about a catalog that has recovered
    resources:
      - { kind: CatalogSource, namespace: shop, name: index, status: { connectionState: { lastObservedState: READY } } }
      - { kind: Subscription, namespace: shop, name: mq, conditions: [{ type: ResolutionFailed, status: True, since: now-2h, message: error using catalog index }] }
    expect: clear

  - name: other ways of being switched off
    resources:
      - { <<: *queue, name: a, spec: { suspend: true } }
      - { <<: *queue, name: b, spec: { running: false } }
      - { <<: *queue, name: c, spec: { replicas: 0 } }
      - { <<: *queue, name: d, spec: { runStrategy: Halted } }
      - { <<: *queue, name: e, spec: { managementState: Removed } }
      - { <<: *queue, name: f, status: { printableStatus: Stopped } }
      - { <<: *queue, name: g, status: { reason: Copied } }
    expect: clear

  - name: other names for the end of a run
    resources:
      - { kind: ci.example.com/Run, namespace: shop, name: a, status: { phase: Failed, completionTimestamp: now-2d } }
      - { kind: ci.example.com/Run, namespace: shop, name: b, status: { phase: Failed, finishedAt: now-2d } }
      - { kind: ci.example.com/Run, namespace: shop, name: c, status: { phase: Failed, endTimestamp: now-2d } }
    expect: found
    findings: [{ subjects: [a, b, c], status: past, message: ended with phase Failed }]

  - name: normal states of products, and records of what is over
    resources:
      - { kind: kubevirt.io/VirtualMachine, namespace: erp, name: new, status: { printableStatus: Provisioning }, conditions: [&unready { type: Ready, status: "False" }] }
      - { kind: kubevirt.io/VirtualMachineInstance, namespace: erp, name: db, conditions: [*unready, { type: Paused, status: "True", reason: PausedByUser }] }
      - { kind: kubevirt.io/VirtualMachineInstanceMigration, namespace: erp, name: m1, status: { phase: Failed } }
      - { kind: cdi.kubevirt.io/DataVolume, namespace: erp, name: unused, status: { phase: WaitForFirstConsumer }, conditions: [*unready] }
      - { kind: cdi.kubevirt.io/DataVolume, namespace: erp, name: large, conditions: [*unready, { type: Running, status: "True" }] }
      - { kind: cdi.kubevirt.io/DataSource, namespace: images, name: win11, conditions: [{ <<: *unready, reason: NotFound, message: PVC not found }] }
      - { kind: nmstate.io/NodeNetworkConfigurationPolicy, name: later, conditions: [{ type: Available, status: "False", reason: NoMatchingNode }] }
      - { kind: cert-manager.io/Certificate, namespace: shop, name: web, conditions: [{ type: Ready, status: "True" }] }
      - kind: cert-manager.io/CertificateRequest
        namespace: shop
        name: web-1
        metadata: { ownerReferences: [{ apiVersion: cert-manager.io/v1, kind: Certificate, name: web }] }
        conditions: [*unready]
      - { kind: argoproj.io/Application, namespace: gitops, name: shop, status: { sync: { status: Synced }, health: { status: Healthy }, operationState: { phase: Failed } } }
    expect: clear

  - name: the same kinds when they do fail
    resources:
      - { kind: kubevirt.io/VirtualMachine, namespace: erp, name: db, status: { printableStatus: ErrorPvcNotFound }, conditions: [*unready] }
      - { kind: argoproj.io/Application, namespace: gitops, name: shop, status: { sync: { status: Synced }, health: { status: Degraded } } }
    expect: found
    findings: [{ subject: db, message: erp/db reports Ready=False }, { subject: shop, message: reports status Degraded }]

  - name: an Application that is healthy, but whose failed sync still stands
    resources:
      - kind: argoproj.io/Application
        namespace: gitops
        name: shop
        status: { sync: { status: Synced }, health: { status: Healthy }, operationState: { phase: Failed, message: "failed to list refs: authentication required" } }
        conditions: [{ type: SyncError, since: now-1h, message: "failed to list refs: authentication required" }]
    expect: found
    findings: [{ subject: shop, message: authentication required }]

  - name: some objects were lost
    missing: [objects]
    expect: unknown

  - name: a wait that has failed for half an hour is a fault, and a shorter one is context
    resources:
      - { kind: example.com/Store, name: old, created: now-1h, status: { phase: Pending, message: couldn't place it } }
      - { kind: example.com/Shelf, name: new, created: now-25m, status: { phase: Pending, message: couldn't place it } }
    expect: found
    findings:
      - { subject: old, severity: warning, message: couldn't place it }
      - { subject: new, severity: info, message: couldn't place it }

  - name: in the platform, any reason for a wait of half an hour is a fault
    resources:
      - { kind: example.com/Store, namespace: openshift-logging, name: ours, created: now-1h, status: { phase: Pending, message: no turn yet } }
      - { kind: example.com/Store, namespace: shop, name: theirs, created: now-1h, status: { phase: Pending, message: no turn yet } }
    expect: found
    findings:
      - { subject: ours, severity: warning, message: no turn yet }
      - { subject: theirs, severity: info, message: no turn yet }

  - name: an operator's own resource is degraded, though the operator does not say so
    resources:
      - { kind: ClusterOperator, name: etcd, conditions: [{ type: Available, status: True }] }
      - kind: operator.openshift.io/Etcd
        name: cluster
        conditions: [{ type: DefragDegraded, status: True, since: now-1h, message: it gave up }]
    expect: found
    findings: [{ subject: cluster, severity: warning, message: it gave up }]

  - name: a tolerated complaint announces an output and has none
    resources:
      - { kind: ClusterOperator, name: etcd, conditions: [{ type: Available, status: True }] }
      - kind: operator.openshift.io/Etcd
        name: cluster
        conditions: [{ type: ScriptError, status: True, since: now-1h, message: "it printed errors. stderr: " }]
    empty: all
    expect: clear

  - name: a phase that is a sentence
    resources:
      - kind: example.com/Store
        name: main
        status: { phase: Unable to create the volumes, phaseReason: no class is the default }
    expect: found
    findings: [{ subject: main, message: "no class is the default" }]

  - name: a failed member of a list
    resources:
      - kind: example.com/Store
        name: main
        status: { parts: [{ state: Ready }, { state: Failed, message: the mirror is gone }] }
    expect: found
    findings: [{ subject: main, message: "state Failed: the mirror is gone" }]

  - name: a failed member of an object that is done
    resources:
      - kind: example.com/Store
        name: main
        status: { phase: Done, checks: [{ state: Failed, message: the port is open }] }
    empty: all
    expect: clear

  - name: only the reason of a condition says that it failed
    resources:
      - kind: example.com/Store
        name: main
        conditions: [{ type: Progressing, status: False, reason: ReconcileFailed, message: it may not shrink, since: now-1h }]
    expect: found
    findings: [{ subject: main, message: "(ReconcileFailed): it may not shrink" }]

  - name: a ready flag with an error
    resources:
      - kind: example.com/Store
        name: main
        status: { ready: false, message: "failed to upload" }
    expect: found
    findings: [{ subject: main, message: "is not ready: failed to upload" }]

  - name: a feature has the error that the summary lacks
    resources:
      - kind: example.com/Store
        name: main
        conditions:
          - { type: InstanceReady, status: False, message: failed to get capacity, since: now-1h }
          - { type: Ready, status: False, message: 0 of 2 completed, since: now-1h }
    expect: found
    findings: [{ subject: main, message: "failed to get capacity" }]

  - name: no upgrade is on offer, and it may not be deleted
    resources:
      - kind: example.com/Store
        name: main
        conditions:
          - { type: UpgradeAvailable, status: False, message: newer version not found, since: now-1h }
          - { type: DeletionAllowed, status: False, since: now-1h }
    empty: all
    expect: clear

  - name: a run that was cancelled
    resources:
      - kind: example.com/Store
        name: main
        conditions: [{ type: Succeeded, status: False, reason: Cancelled, since: now-1h }]
    empty: all
    expect: clear

  - name: an error without an error word, in a condition that is not a bad one
    resources:
      - kind: example.com/Widget
        namespace: shop
        name: gear
        conditions: [{ type: Progressing, status: True, since: now-2h, reason: Retrying, message: NoSuchBucket }]
    expect: found
    findings: [{ subject: gear, severity: info, message: "Progressing=True (Retrying): NoSuchBucket" }]

  - name: an update fails, though the cluster is available
    resources:
      - kind: ClusterVersion
        name: version
        conditions:
          - { type: Available, status: True }
          - { type: Failing, status: True, since: now-2h, reason: WidgetNotAvailable, message: Cluster operator widget is not available }
          - { type: Progressing, status: True, since: now-5m, message: "Unable to apply the update: it waits for widget" }
    expect: found
    findings: [{ subject: version, severity: warning, message: Cluster operator widget is not available }]

  - name: a Machine has stood in a passing phase for an hour, without a word
    resources: [{ kind: Machine, namespace: openshift-machine-api, name: worker-x, created: now-1h, status: { phase: Provisioned } }]
    expect: found
    findings: [{ subject: worker-x, severity: warning, message: still Provisioned }]

  - name: a reason that reads like a choice, with a message that calls it an error
    resources:
      - kind: example.com/Widget
        namespace: shop
        name: gear
        conditions: [{ type: Degraded, status: True, since: now-2h, reason: StorageNotConfigured, message: "Error: it has no storage" }]
    expect: found
    findings: [{ subject: gear, severity: warning, message: it has no storage }]
