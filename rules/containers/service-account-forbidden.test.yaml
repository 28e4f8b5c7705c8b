shared:
  - &looping { phase: Running, containerStatuses: [{ name: app, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: { exitCode: 1 } } }] }
  - &pod { kind: Pod, namespace: shop, name: sync, status: *looping }
  - &denied { "shop/sync/app:previous": ['error: pods is forbidden: User "system:serviceaccount:shop:sync" cannot list resource "pods" in API group "" at the cluster scope'] }
  - &role { kind: ClusterRole, name: reader, rules: [{ apiGroups: [""], resources: [pods], verbs: [get, list] }] }
  - &binding { kind: ClusterRoleBinding, name: sync-reader, roleRef: { kind: ClusterRole, name: reader }, subjects: [{ kind: ServiceAccount, name: sync, namespace: shop }] }

cases:
  - name: roles were not collected
    resources: [*pod]
    logs: *denied
    expect: found
    findings: [{ subject: sync, message: Service account shop/sync may not list pods across the cluster, advice: ClusterRoleBinding }]

  - name: the binding holds in one namespace only
    resources: [*pod, *role, { <<: *binding, kind: RoleBinding, namespace: shop }]
    logs: *denied
    expect: found
    findings: [{ subject: sync, message: RoleBinding sync-reader grants that only in shop }]

  - name: the binding names another namespace
    resources: [*pod, *role, { <<: *binding, subjects: [{ kind: ServiceAccount, name: sync, namespace: default }] }]
    logs: *denied
    expect: found
    findings: [{ subject: sync, message: an account of the same name in another namespace }]

  - name: the role lacks the verb
    resources: [*pod, *binding, { <<: *role, rules: [{ apiGroups: [""], resources: [pods], verbs: [get] }] }]
    logs: *denied
    expect: found
    findings: [{ subject: sync, message: ClusterRole reader allows only get }]

  - name: an API server that has not read its roles yet
    resources: [*pod]
    logs:
      "shop/sync/app:previous":
        - 'error: User "system:serviceaccount:shop:sync" cannot get resource "pods" in API group "": RBAC: clusterrole.rbac.authorization.k8s.io "system:discovery" not found'
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: it is caught just after it has ended
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ name: app, restartCount: 9, state: { terminated: { exitCode: 1 } } }] } }]
    logs: { shop/sync/app: ['error: pods is forbidden: User "system:serviceaccount:shop:sync" cannot list resource "pods" in API group "" at the cluster scope'] }
    expect: found
    findings: [{ subject: sync, message: may not list pods }]

  - name: the role is for other objects, in a namespace
    resources: [*pod, *binding, { <<: *role, rules: [{ apiGroups: [""], resources: [pods], verbs: [get], resourceNames: [web] }] }]
    logs:
      "shop/sync/app:previous": ['error: User "system:serviceaccount:shop:sync" cannot get resource "pods" in API group "" in the namespace "billing"']
    expect: found
    findings: [{ subject: sync, message: [may not get pods in billing, allows only get on web], advice: RoleBinding in billing }]
