shared:
  - &exit { exitCode: 2, finishedAt: now-2m }
  - &looping { name: app, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: *exit } }
  - &pod { kind: Pod, namespace: shop, name: cart, status: { phase: Running, containerStatuses: [*looping] } }
  - &stack
    - { at: now-2m, text: "panic: runtime error: invalid memory address or nil pointer dereference" }
    - "goroutine 1 [running]:"
    - { repeat: 100, text: "\t/src/step.go:${n}" }

cases:
  - name: a panic far above the end of the log explains a crash loop
    resources: [*pod]
    logs: { "shop/cart/app:previous": *stack }
    expect: found
    findings: [{ subject: cart, status: active, message: "keeps dying of a panic: runtime error", evidence: [nil pointer] }]
    causes: [pod-crashloop]

  - name: one fatal error some hours ago, in the termination message
    resources:
      - <<: *pod
        status:
          phase: Running
          containerStatuses:
            - { name: app, ready: true, restartCount: 1, lastState: { terminated: { exitCode: 2, finishedAt: now-3h, message: "fatal error: concurrent map writes" } } }
    expect: found
    findings: [{ subject: cart, status: past, severity: info, message: died 3h ago }]

  - name: a bare log
    logs: { shop/cart/app: *stack }
    expect: found
    findings: [{ message: Container app of shop/cart died of a panic, subject: cart }]

  - name: an operator keeps recovering
    logs:
      openshift-dns-operator/dns-operator-1/operator:
        - { at: now-9m, repeat: 4, every: 2m, text: 'E0615 runtime.go:79] Observed a panic: "index out of range"' }
    expect: found
    findings: [{ subject: dns-operator-1, severity: warning, message: panicked 4 times }]

  - name: a lost lease, and the word in passing
    empty: all
    resources: [*pod]
    logs: { "shop/cart/app:previous": ["flag --on-panic: restart", "panic: leaderelection lost"] }
    expect: clear

  - name: nothing was collected
    expect: unknown
