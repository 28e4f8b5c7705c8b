shared:
  - &looping { phase: Running, containerStatuses: [{ name: app, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: { exitCode: 1 } } }] }
  - &pod { kind: Pod, namespace: shop, name: web, status: *looping, spec: { containers: [{ name: app, securityContext: { runAsUser: 1000680000 } }] } }
  - &cache { "shop/web/app:previous": ['nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (13: Permission denied)'] }

cases:
  - name: a directory that belongs to root
    resources: [*pod]
    logs: *cache
    expect: found
    findings: [{ subject: web, message: [runs as user 1000680000, /var/cache/nginx], advice: group 0 }]

  - name: port 80
    resources: [*pod]
    logs: { "shop/web/app:previous": ["error: listen tcp :80: bind: permission denied"] }
    expect: found
    findings: [{ subject: web, message: may not listen on port 80 }]

  - name: it runs as the user that it chose
    resources: [{ <<: *pod, spec: { securityContext: { runAsUser: 101 }, containers: [{ name: app }] } }]
    logs: *cache
    expect: clear

  - name: a database denies it
    resources: [*pod]
    logs: { "shop/web/app:previous": ["ERROR: permission denied for table orders"] }
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: Apache gives the denial before the port
    resources: [*pod]
    logs: { "shop/web/app:previous": ["(13)Permission denied: AH00072: make_sock: could not bind to address [::]:80"] }
    expect: found
    findings: [{ subject: web, message: may not listen on port 80, advice: above 1023 }]
