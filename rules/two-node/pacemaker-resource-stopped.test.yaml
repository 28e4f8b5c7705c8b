shared:
  - &degraded { type: PacemakerHealthCheckDegraded, status: "True", since: now-1h }
  - &etcd { kind: Etcd, name: cluster }

cases:
  - name: etcd has failed
    resources: [{ <<: *etcd, conditions: [{ <<: *degraded, message: "master-0 node is unhealthy: Etcd has failed" }] }]
    expect: found
    findings: [{ subject: etcd-master-0, message: [etcd on master-0, Etcd has failed], advice: podman-etcd }]

  - name: the kubelet is stopped
    resources: [{ <<: *etcd, conditions: [{ <<: *degraded, message: "master-0 node is unhealthy: Kubelet is stopped, Etcd is stopped" }] }]
    expect: found
    findings: [{ subject: master-0, message: the kubelet on master-0 }]

  - name: standby stops them on purpose
    resources: [{ <<: *etcd, conditions: [{ <<: *degraded, message: "master-0 node is unhealthy: in standby mode, Kubelet is stopped, Etcd is stopped" }] }]
    expect: clear

  - name: operators were not collected
    expect: unknown
