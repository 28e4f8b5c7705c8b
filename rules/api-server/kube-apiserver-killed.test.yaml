shared:
  - &killed
    at: now-2h
    node: master-0
    text: Previous pod kube-apiserver-master-0 started at 2025-06-15 0${n}:00:00 +0000 UTC did not terminate gracefully

cases:
  - name: once, in the termination log and in an event
    journals: { kube-apiserver-termination: [*killed] }
    events:
      - object: Pod/openshift-kube-apiserver/kube-apiserver-master-0
        reason: NonGracefulTermination
        at: now-2h
        message: Previous pod kube-apiserver-master-0 started at 2025-06-15 01:00:00 +0000 UTC did not terminate gracefully
    expect: found
    findings: [{ subject: kube-apiserver-master-0, severity: info, status: past, message: uncleanly 1 time, advice: dmesg }]

  - name: again and again
    journals: { kube-apiserver-termination: [{ <<: *killed, repeat: 4, every: 30m }] }
    expect: found
    findings: [{ subject: kube-apiserver-master-0, severity: warning, status: active, message: 4 times in three hours }]

  - name: it ran out of time to stop
    logs:
      "openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver:previous":
        - { at: now-1h, text: Graceful termination time nearly passed and kube-apiserver has still not terminated. }
    expect: found
    findings: [{ subject: kube-apiserver-master-1, message: still not terminated, advice: what it still waited for }]

  - name: a graceful stop
    journals: { kube-apiserver-termination: [{ <<: *killed, text: Termination finished with exit code 0 }] }
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
