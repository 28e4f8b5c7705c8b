shared:
  - &creating { phase: Pending, containerStatuses: [{ name: app, state: { waiting: { reason: ContainerCreating } } }] }
  - &pod { kind: Pod, namespace: shop, name: web, status: *creating, spec: { nodeName: worker-a, volumes: [{ name: tls, secret: { secretName: web-tls, items: [{ key: tls.pem }] } }] } }
  - &absent { object: Pod/shop/web, reason: FailedMount, message: 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found' }
  - &secret { kind: Secret, namespace: shop, name: web-tls, data: { tls.crt: eA== } }

cases:
  - name: a key in the wrong case
    resources:
      - { kind: ConfigMap, namespace: shop, name: settings, data: { COLOR: red, DB_URL: db }, binaryData: { logo: eA== } }
      - <<: *pod
        spec:
          containers:
            - env: [{ name: DB, valueFrom: { configMapKeyRef: { name: settings, key: db_url } } }, { name: PIN, valueFrom: { secretKeyRef: { name: pin, key: pin, optional: true } } }]
              envFrom: [{ configMapRef: { name: common } }, { secretRef: { name: common } }]
        status:
          containerStatuses: [{ state: { waiting: { reason: CreateContainerConfigError, message: "couldn't find key db_url in ConfigMap shop/settings" } } }]
    expect: found
    findings: [{ subjects: [web, settings], message: "has no key db_url, needed by 1 pod of shop/web for variable DB. It has DB_URL, COLOR and logo." }]

  - name: a Secret for a volume
    resources: [*pod]
    events: [*absent]
    expect: found
    findings: [{ subjects: [web, web-tls], message: "Secret shop/web-tls, needed by 1 pod of shop/web for volume tls, does not exist." }]

  - name: a file that the Secret lacks
    resources: [*pod, *secret]
    events: [{ <<: *absent, message: 'MountVolume.SetUp failed for volume "tls" : references non-existent secret key: tls.pem' }]
    expect: found
    findings: [{ subject: web-tls, message: [has no key tls.pem, It has tls.crt] }]

  - name: the service CA should have made it
    resources:
      - { <<: *pod, spec: { nodeName: worker-a, volumes: [{ name: tls, projected: { sources: [{ secret: { name: web-tls } }, { configMap: { name: ca } }] } }] } }
      - { kind: Service, namespace: shop, name: web, annotations: { service.beta.openshift.io/serving-cert-secret-name: web-tls } }
    events: [*absent]
    expect: found
    findings: [{ subject: web-tls, message: The service CA should make it for Service web, advice: service-ca operator }]

  - name: the Secret has been made since
    resources: [*pod, *secret]
    events: [*absent]
    expect: clear

  - name: the pod has got past its mounts
    resources: [{ <<: *pod, status: { phase: Pending, containerStatuses: [{ state: { waiting: { reason: ImagePullBackOff } } }] } }]
    events: [*absent]
    expect: clear

  - name: pods were not collected
    expect: unknown
