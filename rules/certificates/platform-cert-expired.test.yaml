shared:
  - &expired
    kind: Secret
    namespace: openshift-kube-apiserver
    name: aggregator-client
    annotations: { auth.openshift.io/certificate-not-after: now-2d }

cases:
  - name: expired, and its consumers say so
    resources:
      - *expired
      - kind: ClusterOperator
        name: openshift-apiserver
        conditions: [{ type: Available, status: False, since: now-2d, message: "x509: certificate has expired or is not yet valid" }]
    expect: found
    findings: [{ subject: aggregator-client, severity: critical, message: [openshift-kube-apiserver/aggregator-client, certificate has expired or], advice: aggregator-client -n openshift-kube-apiserver }]

  - name: a node's certificate, whose name ends in a number too
    resources: [{ <<: *expired, namespace: openshift-etcd, name: etcd-peer-master-0 }, { kind: Node, name: master-0 }]
    expect: found
    findings: [{ subject: etcd-peer-master-0, severity: warning, message: openshift-etcd/etcd-peer-master-0 }]

  - name: the etcd signer's alert
    alerts: [{ name: etcdSignerCAExpirationWarning }]
    expect: found
    findings: [{ subject: etcd-signer, status: exposed, message: less than two years left }]

  - name: an old revision, a node that has gone, and a short-lived certificate
    resources:
      - { <<: *expired, name: etcd-client-7 }
      - { <<: *expired, namespace: openshift-etcd, name: etcd-peer-master-old }
      - { kind: Node, name: master-0 }
      - { <<: *expired, annotations: { auth.openshift.io/certificate-not-after: now+6h } }
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: from 4.17 the operator rotates the signer
    version: 4.18.3
    alerts: [{ name: etcdSignerCAExpirationWarning }]
    expect: found
    findings: [{ subject: etcd-signer, severity: info, message: two years, advice: rotates the signer by itself }]

  - name: before that, the one runbook that exists applies
    version: 4.16.3
    alerts: [{ name: etcdSignerCAExpirationWarning }]
    expect: found
    findings: [{ subject: etcd-signer, severity: warning, message: less than two years left, advice: runbook of etcdSignerCAExpirationCritical }]

  - name: the signer of kubelet certificates
    resources:
      - kind: Secret
        namespace: openshift-kube-controller-manager-operator
        name: csr-signer
        annotations: { auth.openshift.io/certificate-not-after: now-2d }
    expect: found
    findings: [{ subject: csr-signer, message: openshift-kube-controller-manager-operator/csr-signer }]

  - name: only the signer for etcd's metrics was not rotated
    alerts: [{ name: etcdSignerCAExpirationCritical, labels: { name: metrics-signer-ca } }]
    expect: found
    findings: [{ subjects: [etcd-metric-signer], message: less than a year left }]
