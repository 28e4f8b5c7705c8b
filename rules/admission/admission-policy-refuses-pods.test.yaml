shared:
  - &refused { object: ReplicaSet/shop/web-5d8f, reason: FailedCreate, first: now-40m, at: now-2m, count: 20 }
  - &policy "pods is forbidden: ValidatingAdmissionPolicy 'need-owner' with binding 'everywhere' denied request: a pod needs an owner"
  - &webhook 'admission webhook "pods.policy.example.com" denied the request: no latest tags'

cases:
  - name: a ValidatingAdmissionPolicy
    events: [{ <<: *refused, message: *policy }]
    expect: found
    findings: [{ subject: web, severity: warning, message: "need-owner denies the pods of shop/web: a pod needs an owner" }]

  - name: the same in a platform namespace
    events: [{ <<: *refused, object: DaemonSet/openshift-dns/dns-default, message: *policy }]
    expect: found
    findings: [{ subject: dns-default, severity: critical, message: [need-owner denies the pods, a pod needs an owner], advice: out of binding everywhere }]

  - name: a policy webhook
    events: [{ <<: *refused, message: *webhook }]
    expect: found
    findings: [{ subject: web, message: "Webhook pods.policy.example.com denies the pods of shop/web: no latest tags" }]

  - name: a webhook that does not answer has denied nothing
    events: [{ <<: *refused, message: 'failed calling webhook "pods.policy.example.com": no endpoints available' }]
    expect: clear

  - name: events were not collected
    expect: unknown
