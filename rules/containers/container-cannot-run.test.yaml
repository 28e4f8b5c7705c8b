shared:
  - &looping { phase: Running, containerStatuses: [{ name: app, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: { exitCode: 1 } } }] }
  - &pod { kind: Pod, namespace: shop, name: web, status: *looping, spec: { nodeName: worker-a } }
  - &missing { containerStatuses: [{ name: app, state: { waiting: { reason: CreateContainerError, message: "container create failed: executable file `serve` not found in $PATH" } } }] }

cases:
  - name: an image for another architecture
    resources: [*pod, { kind: Node, name: worker-a, status: { nodeInfo: { architecture: arm64 } } }]
    logs: { "shop/web/app:previous": ["exec /app/serve: exec format error"] }
    expect: found
    findings: [{ subject: web, message: "not made for this node, which is arm64" }]

  - name: a command that is not there
    resources: [{ <<: *pod, status: *missing }]
    expect: found
    findings: [{ subject: web, message: its command is not in the image }]

  - name: a variable in the image name was not filled in
    resources:
      - <<: *pod
        status: { containerStatuses: [{ name: app, state: { waiting: { message: 'Failed to apply default image tag "web:$TAG": invalid reference format' } } }] }
    expect: found
    findings: [{ subject: web, message: its image name is not valid }]

  - name: the program runs, and misses a file of its own
    resources: [*pod]
    logs: { "shop/web/app:previous": ["open /etc/web.yaml: no such file or directory"] }
    expect: clear

  - name: a platform image lacks its command only if the node's copy is damaged
    resources: [{ <<: *pod, namespace: openshift-dns, status: *missing }]
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: it runs now
    resources:
      - <<: *pod
        status: { containerStatuses: [{ name: app, ready: false, state: { running: {} }, lastState: { terminated: { message: exec format error } } }] }
    expect: clear

  - name: crun finds the command, and may not run it
    resources:
      - { <<: *pod, status: { containerStatuses: [{ name: app, state: { waiting: { reason: CreateContainerError, message: "container create failed: the path `/app/serve` exists but it is not executable: Operation not permitted" } } }] } }
      - { <<: *pod, name: till, status: { containerStatuses: [{ name: app, state: { waiting: { reason: CreateContainerError, message: "container create failed: open executable: Operation not permitted" } } }] } }
      - { <<: *pod, name: cart, status: { containerStatuses: [{ name: app, state: { waiting: { reason: CreateContainerError, message: "container create failed: the path `/app` is not a regular file: Operation not permitted" } } }] } }
    expect: found
    findings:
      - { subject: web, message: its command may not be executed }
      - { subject: till, message: its command may not be executed }
      - { subject: cart, message: its command may not be executed, advice: not a directory }

  - name: crun misses the interpreter of a script
    resources: [*pod]
    logs: { "shop/web/app:previous": ["exec container process (missing dynamic library?) `/app/start.sh`: No such file or directory"] }
    expect: found
    findings: [{ subject: web, message: its command is not in the image, advice: interpreter }]

  - name: the program itself complains of some other image's name
    resources: [*pod]
    logs: { "shop/web/app:previous": ["cannot copy Shop/Cart: invalid reference format"] }
    empty: all
    expect: clear
