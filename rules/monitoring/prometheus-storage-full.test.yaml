shared:
  - &full { at: now-2m, text: 'level=warn msg="Scrape commit failed" err="write /prometheus/wal/0042: no space left on device"' }

cases:
  - name: it cannot write, by its log and by an alert
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [*full] }
    alerts: [{ name: KubePersistentVolumeFillingUp, severity: critical, labels: { namespace: openshift-monitoring, persistentvolumeclaim: db-prometheus-k8s-0 } }]
    expect: found
    findings: [{ subject: prometheus-k8s-0, message: metrics are being lost }]
    causes: [critical-alert-firing]

  - name: it dies of it
    resources:
      - kind: Pod
        namespace: openshift-monitoring
        name: prometheus-k8s-1
        status:
          containerStatuses:
            - name: prometheus
              restartCount: 9
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { reason: Error, exitCode: 1, message: "open /prometheus/lock: no space left on device" } }
    logs: { "openshift-monitoring/prometheus-k8s-1/prometheus:previous": [{ <<: *full, at: now-2d }] }
    expect: found
    findings: [{ subject: prometheus-k8s-1, message: 'no space left on device"', status: active }]
    causes: [pod-crashloop]

  - name: it was full hours ago
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: [{ <<: *full, at: now-5h }] }
    expect: found
    findings: [{ subject: prometheus-k8s-0, message: 'no space left on device"', status: past }]

  - name: routine work, and somebody else's claim
    logs: { openshift-monitoring/prometheus-k8s-0/prometheus: ['msg="compact blocks"', 'msg="WAL replay completed"'] }
    alerts: [{ name: KubePersistentVolumeFillingUp, labels: { persistentvolumeclaim: data-db-0 } }]
    expect: clear

  - name: nothing was collected
    expect: unknown
