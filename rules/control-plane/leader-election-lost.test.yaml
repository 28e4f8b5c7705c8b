shared:
  - &timeout [{ at: now-12m, text: "error retrieving resource lock: context deadline exceeded" }, leader election lost]
  - &earlier [{ at: now-5h, text: failed to renew lease }, leaderelection lost]
  - &stopped [{ at: now-12m, text: Received SIGTERM }, leader election lost]
  - &wave
    "openshift-dns-operator/dns-operator-1/operator:previous": *timeout
    "openshift-machine-api/controllers-1/controller:previous": *timeout
    "openshift-service-ca/service-ca-1/controller:previous": *timeout

cases:
  - name: three namespaces at once
    logs: *wave
    expect: found
    findings: [{ subject: dns-operator-1, status: active, message: Controllers in 3 namespaces }]

  - name: five hours ago
    logs:
      "openshift-dns-operator/dns-operator-1/operator:previous": *earlier
      "openshift-machine-api/controllers-1/controller:previous": *earlier
      "openshift-service-ca/service-ca-1/controller:previous": *earlier
    expect: found
    findings: [{ subject: dns-operator-1, status: past, message: lost their leases }]

  - name: at different times
    logs: { <<: *wave, "openshift-service-ca/service-ca-1/controller:previous": *earlier }
    empty: all
    expect: clear

  - name: one of them was told to stop
    logs: { <<: *wave, "openshift-service-ca/service-ca-1/controller:previous": *stopped }
    empty: all
    expect: clear

  - name: during an update
    phase: updating
    logs: *wave
    empty: all
    expect: clear

  - name: on a single node
    topology: SingleReplica
    logs: *wave
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: with fencing, etcd's log is on the nodes
    topology: DualReplica
    logs: *wave
    expect: found
    findings: [{ subject: dns-operator-1, message: lost their leases, advice: podman logs etcd }]

  - name: the wording of newer clients
    logs:
      <<: *wave
      "openshift-service-ca/service-ca-1/controller:previous":
        [{ at: now-12m, text: '"Error retrieving lease lock" err="context deadline exceeded"' }, leader election lost]
    expect: found
    findings: [{ subject: service-ca-1, message: Controllers in 3 namespaces }]
