shared:
  - &refused
    reason: ErrImagePull
    message: "initializing source docker://registry.example.com/base/index:v4: unable to retrieve auth token: invalid username/password"
  - &backoff { reason: ImagePullBackOff, message: Back-off pulling image "registry.example.com/base/index:v4" }
  - &container { name: app, image: "registry.example.com/base/index:v4", state: { waiting: *refused } }
  - &pod { kind: Pod, namespace: openshift-dns, name: dns-1, created: now-1h, status: { phase: Pending, containerStatuses: [*container] } }
  - &waiting { <<: *pod, status: { phase: Pending, containerStatuses: [{ <<: *container, state: { waiting: *backoff } }] } }
  - &event
    object: Pod/openshift-dns/dns-1
    reason: Failed
    at: now-20m
    count: 4
    fieldPath: "spec.containers{app}"
    message: 'Failed to pull image "registry.example.com/base/index:v4": unauthorized: Please login to the Red Hat Registry'

cases:
  - name: the global secret fails in three namespaces
    resources:
      - *pod
      - { <<: *pod, namespace: openshift-console, name: console-1 }
      - { <<: *pod, namespace: openshift-marketplace, name: index-1 }
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Degraded, status: True, since: now-40m }] }
    expect: found
    findings:
      - { subjects: [dns-1, console-1, index-1], severity: critical, message: login to registry.example.com is refused, advice: secret/pull-secret }
    causes: [pod-not-starting, clusteroperator-unhealthy]

  - name: two registries refuse the same secret
    resources: [*pod, { <<: *pod, name: dns-2, status: { phase: Pending, containerStatuses: [{ <<: *container, image: "quay.example.com/dns:1" }] } }]
    expect: found
    findings: [{ subjects: [dns-1, dns-2], message: registry.example.com and quay.example.com }]

  - name: the cause is only in an old event
    resources: [*waiting]
    events: [{ <<: *event, at: now-55m }]
    expect: found
    findings: [{ subject: dns-1, severity: warning, message: Please login, evidence: [Please login] }]

  - name: the pod was not collected
    events: [*event]
    expect: found
    findings: [{ subject: dns-1, message: registry.example.com }]

  - name: only an operator tells of it
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - { type: Degraded, status: True, since: now-30m, message: "container is waiting: ErrImagePull: initializing source docker://registry.example.com/etcd@sha256:ab: unauthorized: authentication required" }
    expect: found
    findings: [{ message: The login to registry.example.com is refused for etcd, subject: etcd }]
    causes: [clusteroperator-unhealthy]

  - name: one application's own secret
    resources: [{ <<: *pod, namespace: shop }]
    expect: found
    findings: [{ subject: dns-1, message: The login to registry.example.com is refused for shop/dns-1, advice: --for=pull -n shop }]

  - name: it is the mirror that refuses
    resources:
      - <<: *pod
        status:
          phase: Pending
          initContainerStatuses:
            - <<: *container
              state: { waiting: { reason: ErrImagePull, message: "(Mirrors also failed: [mirror.example.com:5000/index:v4: unauthorized: access to the requested resource is not authorized]): dial tcp: i/o timeout" } }
    expect: found
    findings: [{ subject: dns-1, message: "login to mirror.example.com:5000" }]

  - name: one denied repository may be a typing mistake
    empty: all
    resources:
      - <<: *pod
        namespace: shop
        status:
          phase: Pending
          containerStatuses:
            - { <<: *container, state: { waiting: { reason: ErrImagePull, message: "denied: requested access to the resource is denied\nunauthorized: authentication required" } } }
    expect: clear

  - name: a back-off without its cause
    empty: all
    resources: [*waiting]
    expect: clear

  - name: the next attempt worked
    missing: [Pod]
    events: [*event, { <<: *event, type: Normal, reason: Pulled, at: now-18m, message: Successfully pulled image }]
    expect: unknown

  - name: the pod has since started
    empty: all
    resources: [{ <<: *pod, status: { phase: Running }, conditions: [{ type: Ready, status: True }] }]
    events: [*event]
    expect: clear

  - name: the token service answers only with a status
    resources: [*waiting]
    events: [{ <<: *event, message: "Failed to pull image: Requesting bearer token: invalid status code from registry 403 (Forbidden)" }]
    expect: found
    findings: [{ subject: dns-1, message: The login to registry.example.com is refused for openshift-dns/dns-1 }]

  - name: the pod was not collected, and only the back-off is still repeated
    events: [{ <<: *event, at: now-2h }, { <<: *event, type: Normal, reason: BackOff, at: now-2m, count: 500, message: Back-off pulling image }]
    expect: found
    findings: [{ subject: dns-1, message: The login to registry.example.com is refused for openshift-dns/dns-1 }]

  - name: the pod has no container status
    resources: [{ <<: *pod, status: { phase: Pending } }]
    events: [*event]
    expect: found
    findings: [{ subject: dns-1, message: The login to registry.example.com is refused for openshift-dns/dns-1 }]

  - name: nothing was collected
    expect: unknown

  - name: the pod names a pull secret that does not exist
    resources:
      - kind: Pod
        namespace: shop
        name: cart
        status: { containerStatuses: [{ image: registry.example.com/cart, state: { waiting: { reason: ErrImagePull, message: "unauthorized: authentication required" } } }] }
    events:
      - { object: Pod/shop/cart, reason: FailedToRetrieveImagePullSecret, message: "Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed." }
    expect: found
    findings: [{ subject: cart, message: whose pull secret regcred does not exist }]
