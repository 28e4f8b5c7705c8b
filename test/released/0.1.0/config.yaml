rules: [./pack]
skip: [etcd-slow-disk]
severities:
  pod-unschedulable: info
fail-on: warning
require: [internal-lb-missing]
waivers: waivers.yaml
allow-incomplete: true
