waivers:
  - rule: internal-lb-missing
    subject: ["openshift-machine-api/demo-abc12-master-*", "cluster"]
    reason: The masters are being added to the load balancer by hand.
    expires: 2022-09-30
  - rule: etcd-*
    reason: The lab's disks are slow.
