shared:
  - &exit { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m }
  - &looping { name: app, ready: false, restartCount: 14, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: *exit } }
  - &pod
    kind: Pod
    namespace: shop
    name: cart-5d9c-aaaaa
    metadata: { ownerReferences: [{ kind: ReplicaSet, name: cart-5d9c }] }
    spec: { nodeName: worker-a }
    status: { phase: Running, containerStatuses: [*looping] }

cases:
  - name: two pods of one Deployment, with the telling line of the log
    resources: [*pod, { <<: *pod, name: cart-5d9c-bbbbb }]
    logs:
      shop/cart-5d9c-bbbbb/app:previous: [starting, "error: cannot open /etc/cart.conf", shutting down]
    expect: found
    findings:
      - subjects: [cart-5d9c-aaaaa, cart-5d9c-bbbbb]
        message: "shop/cart keeps crashing in 2 pods, after 14 restarts. It exits with code 1. It said: error: cannot open /etc/cart.conf"
        advice: /app --previous
        evidence: [cannot open /etc/cart.conf]

  - name: an init container, known by its termination message, degrades its operator
    resources:
      - <<: *pod
        namespace: openshift-dns
        status:
          phase: Pending
          initContainerStatuses:
            - <<: *looping
              lastState: { terminated: { exitCode: 127, message: "app: version GLIBC_2.34 not found\nbye" } }
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Degraded, status: True, since: now-1h }] }
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "library is missing from the image. It said: app: version GLIBC_2.34 not found" }]
    causes: [clusteroperator-unhealthy]

  - name: caught running between two back-offs
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ <<: *looping, ready: true, state: { running: {} } }] } }]
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: after 14 restarts }]

  - name: only events were collected
    events: [{ object: Pod/shop/cart-5d9c-aaaaa, reason: BackOff, count: 80, at: now-1m, message: Back-off restarting failed container }]
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: keeps restarting a failed container }]

  - name: the OpenShift API servers crash
    resources:
      - { <<: *pod, namespace: openshift-apiserver }
      - { kind: APIService, name: v1.route.openshift.io, spec: { service: { namespace: openshift-apiserver, name: api } }, conditions: [{ type: Available, status: False, since: now-1h }] }
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: after 14 restarts }]
    causes: [aggregated-api-unavailable]

  - name: an update waits for an operator that is too broken to report
    phase: updating
    resources:
      - { <<: *pod, namespace: openshift-dns-operator }
      - { kind: ClusterOperator, name: dns }
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Partial, version: 4.18.2, startedTime: now-2h }, { state: Completed, version: 4.18.1, completionTime: now-30d }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator dns is updating versions }]
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: after 14 restarts }]
    causes: [upgrade-stalled]

  - name: only an alert tells of a namespace that was not collected
    resources: [{ kind: Pod, namespace: other, name: well, status: { phase: Running } }]
    alerts: [{ name: KubePodCrashLooping, labels: { namespace: shop, pod: cart-5d9c-aaaaa } }]
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: KubePodCrashLooping }]

  - name: many restarts, long ago
    resources:
      - <<: *pod
        status:
          phase: Running
          containerStatuses:
            - { <<: *looping, ready: true, state: { running: {} }, lastState: { terminated: { <<: *exit, startedAt: now-3d, finishedAt: now-2d } } }
    expect: clear

  - name: a new pod that waits for its database
    resources: [{ <<: *pod, created: now-2m, status: { phase: Running, containerStatuses: [{ <<: *looping, restartCount: 2 }] } }]
    expect: clear

  - name: its node has just booted
    resources: [*pod, { kind: Node, name: worker-a, conditions: [{ type: Ready, status: True, since: now-2m }] }]
    expect: clear

  - name: a finished pod, and the collector's own
    resources:
      - { <<: *pod, status: { phase: Failed, containerStatuses: [{ name: app, restartCount: 6, state: { terminated: *exit } }] } }
      - { <<: *pod, namespace: openshift-must-gather-x1 }
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: the reason lies above a stack, usage text and notes of the shutdown
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - 'W0615 11:57:00.000000 1 gates.go:9] unknown feature gate: Widgets'
        - 'E0615 11:57:00.000000 1 run.go:9] "command failed" err="open /data/index: input/output error"'
        - "Usage: cart [flags]"
        - "  --fail-fast   exit on the first error"
        - 'E0615 11:57:01.000000 1 main.go:9] "child ended" err="exit status 1"'
        - shutting down after a failure
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: ["It said: command failed: open /data/index: input/output error", the storage behind it fails], advice: Check the volume }]

  - name: the address that refuses it is a Service without ready pods
    resources:
      - *pod
      - { kind: Service, namespace: shop, name: db, spec: { clusterIP: 172.30.4.4, selector: { app: db } } }
    logs: { shop/cart-5d9c-aaaaa/app:previous: ["fatal: dial tcp 172.30.4.4:5432: connect: connection refused"] }
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: [nothing listens at that address, Service shop/db has 0 ready pods] }]

  - name: a hard error counts at once during an install
    phase: installing
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ <<: *looping, restartCount: 5 }] } }]
    logs: { shop/cart-5d9c-aaaaa/app:previous: ["exec /usr/bin/cart: exec format error"] }
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: built for another processor }]

  - name: a few crashes while an install brings up the API
    phase: installing
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ <<: *looping, restartCount: 5 }] } }]
    logs: { shop/cart-5d9c-aaaaa/app:previous: ["fatal: dial tcp 172.30.0.1:443: connect: connection refused"] }
    expect: clear
    tooNew: [{ subject: cart-5d9c-aaaaa }]

  - name: the cause of an exception, and not the line that calls it fatal
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "Caused by: java.io.IOException: Keystore was tampered with"
        - "ERROR Exiting due to fatal exception during startup."
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: Caused by: java.io.IOException" }]

  - name: the exception, and not what its supervisor says next
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "KeyError: 'DATABASE_URL'"
        - "[1] [ERROR] Reason: Worker failed to boot."
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: KeyError: 'DATABASE_URL'" }]

  - name: an exception that the program outlived
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - { at: now-20m, text: "ValueError: no price" }
        - { at: now-2m, text: "ERROR the ledger is locked" }
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: ERROR the ledger is locked" }]

  - name: commands that a shell echoes
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "start.sh: line 4: DOMAIN: unbound variable"
        - "+ rm -f /tmp/error.log"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: start.sh: line 4" }]

  - name: usage text that speaks of a panic
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "flag provided but not defined: -x"
        - "  -level value"
        - "    \tOne of 'error', 'panic'."
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: flag provided" }]

  - name: a stack that holds the word Fatal
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "F0615 11:57:00.0 1 a.go:1] no seats left"
        - "k8s.io/klog/v2.Fatal(...)"
        - { repeat: 20, text: "runtime.gopanic(0x1)" }
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: no seats left" }]

  - name: a bare last word of an abort
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "[ERROR] data file 'ibdata1' must be writable"
        - "[ERROR] [Server] Aborting"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: [ERROR] data file" }]

  - name: the reason for a timeout comes minutes before it
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - { at: now-4m, text: "error: no matches for kind Widget" }
        - { at: now-2m, text: "error: timed out waiting for cache to be synced" }
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "be synced. Just before: error: no matches for kind" }]

  - name: an error code does not match inside a word
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "ModuleNotFoundError: No module named 'yaml'"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "a file that it needs is not there" }]

  - name: an unknown key is refused with status 403
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "error: InvalidAccessKeyId: status code: 403"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "its credentials are refused" }]

  - name: a server that denies permission is not the operating system
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "error: Code: 403. Errors: permission denied"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "the caller lacks the permission" }]

  - name: damaged data after a routine warning
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "WARNING overcommit must be enabled"
        - "Bad file format reading the append only file"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "the data that it reads is damaged" }]

  - name: an error that goes on in the next line
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "Error: the configuration has these faults:"
        - ""
        - "* exporters names a type that was removed"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: * exporters names a type that was removed" }]

  - name: the last error only gives the exit code
    resources: [*pod]
    logs:
      shop/cart-5d9c-aaaaa/app:previous:
        - "EAL: the requested device cannot be used"
        - "EAL: Error - exiting with code: 1"
    expect: found
    findings: [{ subject: cart-5d9c-aaaaa, message: "It said: EAL: the requested device cannot be used" }]
