shared:
  - &error "container has runAsNonRoot and image will run as root"
  - &as_root { phase: Pending, containerStatuses: [{ name: app, state: { waiting: { reason: CreateContainerConfigError, message: *error } } }] }
  - &crashing { phase: Running, containerStatuses: [{ name: app, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } } }] }
  - &pod { kind: Pod, namespace: openshift-console, name: console-1, created: now-1h, annotations: { openshift.io/scc: vendor-agent }, status: *as_root }
  - &custom { kind: SecurityContextConstraints, name: vendor-agent, priority: 20 }
  - &anyuid { kind: SecurityContextConstraints, name: anyuid, priority: 10, groups: ["system:cluster-admins"] }
  - &on_anyuid { <<: *pod, annotations: { openshift.io/scc: anyuid }, status: *crashing }

cases:
  - name: a vendor's SCC outranks the default
    resources:
      - *pod
      - *custom
      - { kind: ClusterOperator, name: console, conditions: [{ type: Degraded, status: True, since: now-40m }] }
    expect: found
    findings:
      - subject: console-1
        severity: critical
        message: SCC vendor-agent, which the platform does not ship and which has priority 20
        advice: oc edit scc vendor-agent
        evidence: [openshift.io/scc]
    causes: [pod-not-starting, clusteroperator-unhealthy]

  - name: a crash loop under an SCC that was not collected
    resources: [{ <<: *pod, status: *crashing }]
    expect: found
    findings: [{ subject: console-1, message: "SCC vendor-agent, which the platform does not ship, has broken 1 platform pod of" }]
    causes: [pod-crashloop]

  - name: it runs under it, but never gets ready
    resources:
      - <<: *pod
        status: { phase: Running, containerStatuses: [{ name: app, ready: false, state: { running: {} }, lastState: { terminated: { reason: Error } } }] }
    expect: found
    findings: [{ subject: console-1, message: "SCC vendor-agent, which the platform does not ship, has broken 1 platform pod of", status: active }]

  - name: anyuid was opened to everybody
    resources: [*on_anyuid, { <<: *anyuid, groups: ["system:cluster-admins", "system:authenticated"] }]
    expect: found
    findings: [{ subject: console-1, message: "which was opened to system:authenticated", advice: Restore the stock }]

  - name: a default SCC was given a priority
    resources: [{ <<: *pod, annotations: { openshift.io/scc: nonroot } }, { kind: SecurityContextConstraints, name: nonroot, priority: 30 }]
    expect: found
    findings: [{ subject: console-1, message: priority was changed to 30 }]

  - name: anyuid was granted by a binding, and the error is only in an event
    resources: [{ <<: *on_anyuid, status: { phase: Pending } }, *anyuid]
    events: [{ object: Pod/openshift-console/console-1, reason: Failed, at: now-1m, message: *error }]
    expect: found
    findings: [{ subject: console-1, message: not made for }]

  - name: only events were collected
    events: [{ object: Pod/openshift-console/console-1, reason: Failed, first: now-1h, at: now-1m, message: *error }]
    expect: found
    findings: [{ subject: console-1, message: "Platform pods are refused a start as root, as happens under the wrong SCC" }]

  - name: a platform pod works under it so far
    resources: [{ <<: *pod, status: { phase: Running }, conditions: [{ type: Ready, status: True }] }, *custom]
    expect: found
    findings: [{ subject: console-1, message: "SCC vendor-agent, which the platform does not ship and which has priority 20, has", status: exposed, severity: info }]

  - name: a default SCC was changed, and no pod has been recreated yet
    resources: [{ <<: *anyuid, groups: ["system:authenticated"] }]
    expect: found
    findings: [{ message: "Default SCC anyuid, which was opened to system:authenticated, may take over platform", subject: anyuid, status: exposed }]

  - name: an add-on under its own SCC
    empty: all
    resources: [{ <<: *pod, namespace: openshift-storage }, *custom]
    expect: clear

  - name: crashes under stock SCCs
    empty: all
    resources: [*on_anyuid, *anyuid, { <<: *on_anyuid, name: exporter-1, annotations: { openshift.io/scc: node-exporter } }]
    expect: clear

  - name: the restricted SCC no longer picks a user
    resources:
      - { kind: SecurityContextConstraints, name: restricted, runAsUser: { type: RunAsAny } }
      - kind: Pod
        namespace: openshift-console
        name: console-1
        annotations: { openshift.io/scc: restricted }
        status: { phase: Pending, containerStatuses: [{ name: console, state: { waiting: { reason: CreateContainerConfigError, message: container has runAsNonRoot and image will run as root } } }] }
    expect: found
    findings: [{ subject: console-1, severity: critical, message: runAsUser was changed to RunAsAny }]

  - name: a default SCC was made read-only
    resources: [{ kind: SecurityContextConstraints, name: privileged, readOnlyRootFilesystem: true }]
    expect: found
    findings: [{ subject: privileged, status: exposed, message: read-only }]

  - name: pods were not collected
    expect: unknown
