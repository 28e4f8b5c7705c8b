shared:
  - &ingress { kind: Ingress, namespace: shop, name: store, spec: { ingressClassName: nginx } }
  - &class { kind: IngressClass, name: openshift-default }

cases:
  - name: a class from another cluster
    resources: [*ingress, *class]
    expect: found
    findings: [{ subject: store, message: "IngressClass nginx does not exist, so nothing serves shop/store. The cluster has openshift-default." }]

  - name: a controller serves it without a class
    resources: [{ <<: *ingress, status: { loadBalancer: { ingress: [{ ip: 192.0.2.8 }] } } }, *class]
    expect: clear

  - name: classes were not collected
    resources: [*ingress]
    expect: unknown
