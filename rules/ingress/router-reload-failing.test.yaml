shared:
  - &failures { at: now-30m, repeat: 3, every: 5m, text: "error reloading router: exit status 1" }

cases:
  - name: every reload fails
    logs: { openshift-ingress/router-default-6b7f9c-aaaaa/router: [*failures] }
    expect: found
    findings: [{ subject: router-default-6b7f9c-aaaaa, message: exit status 1 }]

  - name: a later reload succeeded
    logs: { openshift-ingress/router-default-6b7f9c-aaaaa/router: [*failures, 'template "msg"="router reloaded"'] }
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: HAProxy says what it rejects
    logs:
      openshift-ingress/router-default-6b7f9c-aaaaa/router:
        - *failures
        - "[ALERT] (21) : config : parsing [/var/lib/haproxy/conf/haproxy.config:311] : timer overflow in argument to timeout server"
    expect: found
    findings: [{ subject: router-default-6b7f9c-aaaaa, message: timer overflow }]

  - name: HAProxy rejects a server line
    logs:
      openshift-ingress/router-default-6b7f9c-aaaaa/router:
        - *failures
        - "[ALERT]    (21) : config : [/var/lib/haproxy/conf/haproxy.config:311] : 'server be_http:shop:store/pod:web' : unknown keyword 'x'."
        - "[ALERT]    (21) : config : Error(s) found in configuration file : /var/lib/haproxy/conf/haproxy.config"
    expect: found
    findings: [{ subject: router-default-6b7f9c-aaaaa, message: "be_http:shop:store" }]
