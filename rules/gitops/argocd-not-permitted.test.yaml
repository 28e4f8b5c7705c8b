shared:
  - &app { kind: argoproj.io/Application, namespace: openshift-gitops, name: shop, spec: { project: retail } }
  - &forbidden
    phase: Failed
    message: one or more objects failed to apply
    syncResult:
      resources:
        - { kind: Service, name: web, status: SyncFailed, message: 'services is forbidden: User "system:serviceaccount:openshift-gitops:openshift-gitops-argocd-application-controller" cannot create resource "services"' }

cases:
  - name: the namespace lacks the label
    resources: [{ <<: *app, status: { sync: { status: OutOfSync }, operationState: *forbidden } }]
    expect: found
    findings: [{ subject: shop, message: cannot create resource "services", advice: managed-by }]

  - name: the project forbids the repository
    resources: [{ <<: *app, conditions: [{ type: InvalidSpecError, message: "application repo https://git.example.com/x is not permitted in project 'retail'" }] }]
    expect: found
    findings: [{ subject: shop, message: Project retail does not admit, advice: AppProject retail }]

  - name: it is in sync by now
    resources: [{ <<: *app, status: { sync: { status: Synced }, operationState: *forbidden } }]
    expect: clear

  - name: applications were not collected
    expect: unknown

  - name: the project admits no applications from this namespace
    resources:
      - <<: *app
        namespace: shop
        conditions: [{ type: UnknownError, message: "application 'shop' in namespace 'shop' is not permitted to use project 'retail'" }]
    expect: found
    findings: [{ subject: shop, message: Project retail does not admit, advice: source namespace }]
