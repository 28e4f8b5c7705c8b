shared:
  - &rejected { at: now-2h, text: '{"controller":"ConfigReconciler","error":"peer tor-a referencing non existing bfd profile fast","level":"error"}' }
  - &started { at: now-1h, text: '{"controller":"ConfigReconciler","level":"info","start reconcile":"metallb-system/tor-a"}' }

cases:
  - name: a peer names a profile that is missing
    logs: { metallb-system/speaker-x1/speaker: [{ <<: *started, at: now-3h }, *rejected] }
    expect: found
    findings: [{ subject: speaker-x1, message: non existing bfd profile fast }]

  - name: the change was taken back
    logs: { metallb-system/speaker-x1/speaker: [*rejected, *started] }
    expect: clear

  - name: the API server did not answer
    logs: { metallb-system/speaker-x1/speaker: [{ at: now-1h, text: '{"controller":"ConfigReconciler","error":"EOF","level":"error","message":"failed to get bgppeers"}' }] }
    expect: clear

  - name: logs were not collected
    expect: unknown
