shared:
  - &minor { version: 4.18.3, update: { to: 4.19.1 }, empty: all }
  - &api { kind: APIRequestCount, name: flowschemas.v1beta3.flowcontrol.apiserver.k8s.io }
  - &collector { username: "system:serviceaccount:kube-system:generic-garbage-collector", userAgent: kube-controller-manager/v1.31, requestCount: 4 }
  - &deployer { username: "system:serviceaccount:ci:deployer", userAgent: helm/v3.1, requestCount: 5 }
  - &called { removedInRelease: "1.32", requestCount: 9, last24h: [{ byNode: [{ byUser: [*collector, *deployer] }] }] }

cases:
  - name: a workload calls it
    <<: *minor
    resources: [{ <<: *api, status: *called }]
    expect: found
    findings: [{ subject: flowschemas.v1beta3.flowcontrol.apiserver.k8s.io, severity: warning, message: "9 requests in 24 hours. It is called by system:serviceaccount:ci:deployer (helm)." }]

  - name: only the garbage collector calls it
    <<: *minor
    resources: [{ <<: *api, status: { removedInRelease: "1.32", requestCount: 4, currentHour: { byNode: [{ byUser: [*collector] }] } } }]
    expect: found
    findings: [{ subject: flowschemas.v1beta3.flowcontrol.apiserver.k8s.io, severity: info, message: generic-garbage-collector }]

  - name: its callers are not recorded
    <<: *minor
    resources: [{ <<: *api, status: { removedInRelease: "1.32", requestCount: 4 } }]
    expect: found
    findings: [{ subject: flowschemas.v1beta3.flowcontrol.apiserver.k8s.io, severity: warning, message: not recorded }]

  - name: it is removed one release later
    <<: *minor
    resources: [{ <<: *api, status: { <<: *called, removedInRelease: "1.33" } }]
    expect: clear

  - name: nobody calls it
    <<: *minor
    resources: [{ <<: *api, status: { removedInRelease: "1.32", requestCount: 0 } }]
    expect: clear

  - name: the counts were not collected
    <<: *minor
    missing: APIRequestCount
    expect: unknown
