# Rows that the real `oc get -o wide` printed in the fault lab (bench/lab), each with its object, less the fields that
# no column reads.
- kind: apiservice.apiregistration.k8s.io
  columns: NAME | SERVICE | AVAILABLE | AGE
  row: v1. | Local | True | 16m
  object: '{"apiVersion":"apiregistration.k8s.io/v1","kind":"APIService","metadata":{"creationTimestamp":"2026-12-25T19:46:18Z","name":"v1."},"spec":{"groupPriorityMinimum":18000,"version":"v1","versionPriority":1},"status":{"conditions":[{"message":"Local APIServices are always available","reason":"Local","status":"True","type":"Available"}]}}'
- kind: configmap
  columns: NAME | DATA | AGE
  row: kube-root-ca.crt | 1 | 15m
  object: '{"apiVersion":"v1","data":{"ca.crt":""},"kind":"ConfigMap","metadata":{"creationTimestamp":"2026-12-25T19:46:31Z","name":"kube-root-ca.crt","namespace":"default"}}'
- kind: daemonset.apps
  columns: NAME | DESIRED | CURRENT | READY | UP-TO-DATE | AVAILABLE | NODE SELECTOR | AGE | CONTAINERS | IMAGES | SELECTOR
  row: agent | 0 | 0 | 0 | 0 | 0 | node-role.kubernetes.io/master= | 7s | agent | registry.example/agent:1 | app=agent
  object: '{"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"creationTimestamp":"2026-12-25T20:15:03Z","name":"agent","namespace":"shop"},"spec":{"revisionHistoryLimit":10,"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"image":"registry.example/agent:1","name":"agent","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"nodeSelector":{"node-role.kubernetes.io/master":""},"restartPolicy":"Always"}},"updateStrategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1},"type":"RollingUpdate"}},"status":{"currentNumberScheduled":0,"desiredNumberScheduled":0,"numberMisscheduled":0,"numberReady":0,"observedGeneration":1}}'
- kind: deployment.apps
  columns: NAME | READY | UP-TO-DATE | AVAILABLE | AGE | CONTAINERS | IMAGES | SELECTOR
  row: web | 1/1 | 1 | 1 | 18s | web | registry.example/web:1 | app=web
  object: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"creationTimestamp":"2026-12-25T20:02:00Z","name":"web","namespace":"shop"},"spec":{"progressDeadlineSeconds":600,"replicas":1,"revisionHistoryLimit":10,"selector":{"matchLabels":{"app":"web"}},"strategy":{"rollingUpdate":{"maxSurge":"25%","maxUnavailable":"25%"},"type":"RollingUpdate"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"registry.example/web:1","name":"web","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"restartPolicy":"Always"}}},"status":{"availableReplicas":1,"conditions":[{"reason":"MinimumReplicasAvailable","status":"True","type":"Available"},{"reason":"NewReplicaSetAvailable","status":"True","type":"Progressing"}],"observedGeneration":1,"readyReplicas":1,"replicas":1,"updatedReplicas":1}}'
- kind: endpoints
  columns: NAME | ENDPOINTS | AGE
  row: kubernetes | 10.0.0.10:6443 | 15m
  object: '{"apiVersion":"v1","kind":"Endpoints","metadata":{"creationTimestamp":"2026-12-25T19:46:24Z","name":"kubernetes","namespace":"default"},"subsets":[{"addresses":[{"ip":"10.0.0.10"}],"ports":[{"name":"https","port":6443,"protocol":"TCP"}]}]}'
- kind: endpointslice.discovery.k8s.io
  columns: NAME | ADDRESSTYPE | PORTS | ENDPOINTS | AGE
  row: kubernetes | IPv4 | 6443 | 10.0.0.10 | 15m
  object: '{"addressType":"IPv4","apiVersion":"discovery.k8s.io/v1","endpoints":[{"addresses":["10.0.0.10"],"conditions":{"ready":true}}],"kind":"EndpointSlice","metadata":{"creationTimestamp":"2026-12-25T19:46:24Z","name":"kubernetes","namespace":"default"},"ports":[{"name":"https","port":6443,"protocol":"TCP"}]}'
- kind: horizontalpodautoscaler.autoscaling
  columns: NAME | REFERENCE | TARGETS | MINPODS | MAXPODS | REPLICAS | AGE
  row: 'web | Deployment/wbe | cpu: <unknown>/80% | 1 | 3 | 0 | 20s'
  object: '{"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"creationTimestamp":"2026-12-25T19:47:31Z","name":"web","namespace":"shop"},"spec":{"maxReplicas":3,"metrics":[{"resource":{"name":"cpu","target":{"averageUtilization":80,"type":"Utilization"}},"type":"Resource"}],"minReplicas":1,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"wbe"}},"status":{"conditions":[{"reason":"FailedGetScale","status":"False","type":"AbleToScale"}],"currentMetrics":null,"desiredReplicas":0}}'
- kind: ingress.networking.k8s.io
  columns: NAME | CLASS | HOSTS | ADDRESS | PORTS | AGE
  row: web | <none> | * |  | 80 | 8s
  object: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"creationTimestamp":"2026-12-25T19:46:34Z","name":"web","namespace":"shop"},"spec":{"defaultBackend":{"service":{"name":"web","port":{"number":443}}}},"status":{"loadBalancer":{}}}'
- kind: ingressclass.networking.k8s.io
  columns: NAME | CONTROLLER | PARAMETERS | AGE
  row: edge | example.com/edge | <none> | 53s
  object: '{"apiVersion":"networking.k8s.io/v1","kind":"IngressClass","metadata":{"creationTimestamp":"2026-12-25T20:13:50Z","name":"edge"},"spec":{"controller":"example.com/edge"}}'
- kind: job.batch
  columns: NAME | STATUS | COMPLETIONS | DURATION | AGE | CONTAINERS | IMAGES | SELECTOR
  row: export | Failed | 0/1 | 10s | 10s | export | registry.example/export:1 | batch.kubernetes.io/controller-uid=3144c371-17e8-41ac-bfd2-92d2367c58cf
  object: '{"apiVersion":"batch/v1","kind":"Job","metadata":{"creationTimestamp":"2026-12-25T19:48:03Z","name":"export","namespace":"shop"},"spec":{"activeDeadlineSeconds":3,"backoffLimit":6,"completionMode":"NonIndexed","completions":1,"manualSelector":false,"parallelism":1,"podReplacementPolicy":"TerminatingOrFailed","selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"3144c371-17e8-41ac-bfd2-92d2367c58cf"}},"suspend":false,"template":{"metadata":{"labels":{"app":"export","batch.kubernetes.io/controller-uid":"3144c371-17e8-41ac-bfd2-92d2367c58cf","batch.kubernetes.io/job-name":"export","controller-uid":"3144c371-17e8-41ac-bfd2-92d2367c58cf","job-name":"export"}},"spec":{"containers":[{"image":"registry.example/export:1","name":"export","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"restartPolicy":"Never"}}},"status":{"conditions":[{"reason":"DeadlineExceeded","status":"True","type":"FailureTarget"},{"reason":"DeadlineExceeded","status":"True","type":"Failed"}],"failed":1,"ready":0,"startTime":"2026-12-25T19:48:03Z","terminating":0,"uncountedTerminatedPods":{}}}'
- kind: job.batch
  columns: NAME | STATUS | COMPLETIONS | DURATION | AGE | CONTAINERS | IMAGES | SELECTOR
  row: export-29970496 | Running | 0/1 | 2m40s | 2m40s | export | registry.example/export:1 | batch.kubernetes.io/controller-uid=875ff580-88e2-4d11-87f1-434db567e5a4
  object: '{"apiVersion":"batch/v1","kind":"Job","metadata":{"creationTimestamp":"2026-12-25T20:16:00Z","name":"export-29970496","namespace":"shop"},"spec":{"backoffLimit":6,"completionMode":"NonIndexed","completions":1,"manualSelector":false,"parallelism":1,"podReplacementPolicy":"TerminatingOrFailed","selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"875ff580-88e2-4d11-87f1-434db567e5a4"}},"suspend":false,"template":{"metadata":{"labels":{"app":"export","batch.kubernetes.io/controller-uid":"875ff580-88e2-4d11-87f1-434db567e5a4","batch.kubernetes.io/job-name":"export-29970496","controller-uid":"875ff580-88e2-4d11-87f1-434db567e5a4","job-name":"export-29970496"}},"spec":{"containers":[{"image":"registry.example/export:1","name":"export","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"restartPolicy":"Never"}}},"status":{"active":1,"ready":1,"startTime":"2026-12-25T20:16:00Z","terminating":0,"uncountedTerminatedPods":{}}}'
- kind: lease.coordination.k8s.io
  columns: NAME | HOLDER | AGE
  row: master-0 | master-0 | 15m
  object: '{"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{"creationTimestamp":"2026-12-25T19:46:26Z","name":"master-0","namespace":"kube-node-lease"},"spec":{"holderIdentity":"master-0","leaseDurationSeconds":40,"renewTime":"2026-12-25T20:02:07.027000Z"}}'
- kind: limitrange
  columns: NAME | CREATED AT
  row: sizes | 2026-12-25T20:00:58Z
  object: '{"apiVersion":"v1","kind":"LimitRange","metadata":{"creationTimestamp":"2026-12-25T20:00:58Z","name":"sizes","namespace":"shop"},"spec":{"limits":[{"default":{"cpu":"500m"},"defaultRequest":{"cpu":"500m"},"type":"Container"}]}}'
- kind: namespace
  columns: NAME | STATUS | AGE
  row: default | Active | 15m
  object: '{"apiVersion":"v1","kind":"Namespace","metadata":{"creationTimestamp":"2026-12-25T19:46:19Z","name":"default"},"spec":{},"status":{"phase":"Active"}}'
- kind: namespace
  columns: NAME | STATUS | AGE
  row: shop | Terminating | 12s
  object: '{"apiVersion":"v1","kind":"Namespace","metadata":{"creationTimestamp":"2026-12-25T19:48:38Z","deletionTimestamp":"2026-12-25T19:48:38Z","name":"shop"},"spec":{},"status":{"conditions":[{"reason":"ResourcesDiscovered","status":"False","type":"NamespaceDeletionDiscoveryFailure"},{"reason":"ParsedGroupVersions","status":"False","type":"NamespaceDeletionGroupVersionParsingFailure"},{"reason":"ContentDeleted","status":"False","type":"NamespaceDeletionContentFailure"},{"reason":"SomeResourcesRemain","status":"True","type":"NamespaceContentRemaining"},{"reason":"SomeFinalizersRemain","status":"True","type":"NamespaceFinalizersRemaining"}],"phase":"Terminating"}}'
- kind: node
  columns: NAME | STATUS | ROLES | AGE | VERSION | INTERNAL-IP | EXTERNAL-IP | OS-IMAGE | KERNEL-VERSION | CONTAINER-RUNTIME
  row: master-2 | NotReady | master | 38m | v1.34.3 | 10.0.0.12 | <none> | none | <unknown> | none://0
  object: '{"apiVersion":"v1","kind":"Node","metadata":{"creationTimestamp":"2026-12-25T19:46:28Z","labels":{"beta.kubernetes.io/os":"linux","kubernetes.io/hostname":"master-2","kubernetes.io/os":"linux","node-role.kubernetes.io/master":"","topology.kubernetes.io/zone":"zone-c"},"name":"master-2"},"spec":{"taints":[{"effect":"NoSchedule","key":"node-role.kubernetes.io/master"},{"effect":"NoSchedule","key":"node.kubernetes.io/unreachable","timeAdded":"2026-12-25T20:24:22Z"},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","timeAdded":"2026-12-25T20:24:22Z"}]},"status":{"addresses":[{"address":"10.0.0.12","type":"InternalIP"}],"capacity":{"cpu":"4","memory":"16Gi","pods":"110"},"conditions":[{"reason":"NodeStatusUnknown","status":"Unknown","type":"MemoryPressure"},{"reason":"NodeStatusUnknown","status":"Unknown","type":"DiskPressure"},{"reason":"NodeStatusUnknown","status":"Unknown","type":"PIDPressure"},{"reason":"NodeStatusUnknown","status":"Unknown","type":"Ready"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":10250}},"nodeInfo":{"architecture":"amd64","bootID":"master-2","containerRuntimeVersion":"none://0","kernelVersion":"","kubeProxyVersion":"","kubeletVersion":"v1.34.3","machineID":"master-2","operatingSystem":"linux","osImage":"none","systemUUID":"master-2"}}}'
- kind: node
  columns: NAME | STATUS | ROLES | AGE | VERSION | INTERNAL-IP | EXTERNAL-IP | OS-IMAGE | KERNEL-VERSION | CONTAINER-RUNTIME
  row: worker-0 | Ready,SchedulingDisabled | worker | 36m | v1.34.3 | 10.0.1.10 | <none> | none | <unknown> | none://0
  object: '{"apiVersion":"v1","kind":"Node","metadata":{"creationTimestamp":"2026-12-25T19:46:28Z","labels":{"beta.kubernetes.io/os":"linux","kubernetes.io/hostname":"worker-0","kubernetes.io/os":"linux","node-role.kubernetes.io/worker":"","topology.kubernetes.io/zone":"zone-a"},"name":"worker-0"},"spec":{"taints":[{"effect":"NoSchedule","key":"node.kubernetes.io/unschedulable","timeAdded":"2026-12-25T20:21:37Z"}],"unschedulable":true},"status":{"addresses":[{"address":"10.0.1.10","type":"InternalIP"}],"capacity":{"cpu":"4","memory":"16Gi","pods":"110"},"conditions":[{"reason":"KubeletHasSufficientMemory","status":"False","type":"MemoryPressure"},{"reason":"KubeletHasNoDiskPressure","status":"False","type":"DiskPressure"},{"reason":"KubeletHasSufficientPID","status":"False","type":"PIDPressure"},{"reason":"KubeletReady","status":"True","type":"Ready"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":10250}},"nodeInfo":{"architecture":"amd64","bootID":"worker-0","containerRuntimeVersion":"none://0","kernelVersion":"","kubeProxyVersion":"","kubeletVersion":"v1.34.3","machineID":"worker-0","operatingSystem":"linux","osImage":"none","systemUUID":"worker-0"}}}'
- kind: node
  columns: NAME | STATUS | ROLES | AGE | VERSION | INTERNAL-IP | EXTERNAL-IP | OS-IMAGE | KERNEL-VERSION | CONTAINER-RUNTIME
  row: master-0 | Ready | master | 15m | v1.34.3 | 10.0.0.10 | <none> | none | <unknown> | none://0
  object: '{"apiVersion":"v1","kind":"Node","metadata":{"creationTimestamp":"2026-12-25T19:46:26Z","labels":{"beta.kubernetes.io/os":"linux","kubernetes.io/hostname":"master-0","kubernetes.io/os":"linux","node-role.kubernetes.io/master":"","topology.kubernetes.io/zone":"zone-a"},"name":"master-0"},"spec":{"taints":[{"effect":"NoSchedule","key":"node-role.kubernetes.io/master"}]},"status":{"addresses":[{"address":"10.0.0.10","type":"InternalIP"}],"capacity":{"cpu":"4","memory":"16Gi","pods":"110"},"conditions":[{"reason":"KubeletHasSufficientMemory","status":"False","type":"MemoryPressure"},{"reason":"KubeletHasNoDiskPressure","status":"False","type":"DiskPressure"},{"reason":"KubeletHasSufficientPID","status":"False","type":"PIDPressure"},{"reason":"KubeletReady","status":"True","type":"Ready"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":10250}},"nodeInfo":{"architecture":"amd64","bootID":"master-0","containerRuntimeVersion":"none://0","kernelVersion":"","kubeProxyVersion":"","kubeletVersion":"v1.34.3","machineID":"master-0","operatingSystem":"linux","osImage":"none","systemUUID":"master-0"}}}'
- kind: persistentvolume
  columns: NAME | CAPACITY | ACCESS MODES | RECLAIM POLICY | STATUS | CLAIM | STORAGECLASS | VOLUMEATTRIBUTESCLASS | REASON | AGE | VOLUMEMODE
  row: disk | 10Gi | RWO | Retain | Available |  | manual | <unset> |  | 4s | Filesystem
  object: '{"apiVersion":"v1","kind":"PersistentVolume","metadata":{"creationTimestamp":"2026-12-25T19:58:09Z","name":"disk"},"spec":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"},"hostPath":{"path":"/srv/disk","type":""},"persistentVolumeReclaimPolicy":"Retain","storageClassName":"manual","volumeMode":"Filesystem"},"status":{"lastPhaseTransitionTime":"2026-12-25T19:58:09Z","phase":"Available"}}'
- kind: persistentvolume
  columns: NAME | CAPACITY | ACCESS MODES | RECLAIM POLICY | STATUS | CLAIM | STORAGECLASS | VOLUMEATTRIBUTESCLASS | REASON | AGE | VOLUMEMODE
  row: disk | 10Gi | RWO | Retain | Bound | shop/data | manual | <unset> |  | 61s | Filesystem
  object: '{"apiVersion":"v1","kind":"PersistentVolume","metadata":{"creationTimestamp":"2026-12-25T20:19:32Z","name":"disk"},"spec":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"},"claimRef":{"apiVersion":"v1","kind":"PersistentVolumeClaim","name":"data","namespace":"shop"},"hostPath":{"path":"/srv/disk","type":""},"persistentVolumeReclaimPolicy":"Retain","storageClassName":"manual","volumeMode":"Filesystem"},"status":{"lastPhaseTransitionTime":"2026-12-25T20:19:34Z","phase":"Bound"}}'
- kind: persistentvolume
  columns: NAME | CAPACITY | ACCESS MODES | RECLAIM POLICY | STATUS | CLAIM | STORAGECLASS | VOLUMEATTRIBUTESCLASS | REASON | AGE | VOLUMEMODE
  row: disk | 10Gi | RWO | Retain | Released | shop/data | manual | <unset> |  | 5s | Filesystem
  object: '{"apiVersion":"v1","kind":"PersistentVolume","metadata":{"creationTimestamp":"2026-12-25T19:57:13Z","name":"disk"},"spec":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"},"claimRef":{"apiVersion":"v1","kind":"PersistentVolumeClaim","name":"data","namespace":"shop"},"hostPath":{"path":"/srv/disk","type":""},"persistentVolumeReclaimPolicy":"Retain","storageClassName":"manual","volumeMode":"Filesystem"},"status":{"lastPhaseTransitionTime":"2026-12-25T19:57:14Z","phase":"Released"}}'
- kind: persistentvolumeclaim
  columns: NAME | STATUS | VOLUME | CAPACITY | ACCESS MODES | STORAGECLASS | VOLUMEATTRIBUTESCLASS | AGE | VOLUMEMODE
  row: data | Bound | disk | 10Gi | RWO | manual | <unset> | 6s | Filesystem
  object: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"creationTimestamp":"2026-12-25T19:55:08Z","name":"data","namespace":"shop"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"manual","volumeMode":"Filesystem","volumeName":"disk"},"status":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"},"phase":"Bound"}}'
- kind: persistentvolumeclaim
  columns: NAME | STATUS | VOLUME | CAPACITY | ACCESS MODES | STORAGECLASS | VOLUMEATTRIBUTESCLASS | AGE | VOLUMEMODE
  row: data | Lost | disk | 0 |  | manual | <unset> | 9s | Filesystem
  object: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"creationTimestamp":"2026-12-25T19:58:39Z","name":"data","namespace":"shop"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"manual","volumeMode":"Filesystem","volumeName":"disk"},"status":{"phase":"Lost"}}'
- kind: persistentvolumeclaim
  columns: NAME | STATUS | VOLUME | CAPACITY | ACCESS MODES | STORAGECLASS | VOLUMEATTRIBUTESCLASS | AGE | VOLUMEMODE
  row: data | Pending |  |  |  | local | <unset> | 12s | Filesystem
  object: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"creationTimestamp":"2026-12-25T19:59:02Z","name":"data","namespace":"shop"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"local","volumeMode":"Filesystem"},"status":{"phase":"Pending"}}'
- kind: persistentvolumeclaim
  columns: NAME | STATUS | VOLUME | CAPACITY | ACCESS MODES | STORAGECLASS | VOLUMEATTRIBUTESCLASS | AGE | VOLUMEMODE
  row: data | Terminating | disk | 10Gi | RWO | manual | <unset> | 60s | Filesystem
  object: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"creationTimestamp":"2026-12-25T20:19:33Z","deletionGracePeriodSeconds":0,"deletionTimestamp":"2026-12-25T20:19:48Z","name":"data","namespace":"shop"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"manual","volumeMode":"Filesystem","volumeName":"disk"},"status":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"},"phase":"Bound"}}'
- kind: pod
  columns: NAME | READY | STATUS | RESTARTS | AGE | IP | NODE | NOMINATED NODE | READINESS GATES
  row: web-5cbddff66-gvz27 | 0/1 | ContainerCreating | 0 | 10s | 10.128.0.15 | worker-0 | <none> | <none>
  object: '{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-25T19:49:23Z","name":"web-5cbddff66-gvz27","namespace":"shop"},"spec":{"containers":[{"image":"registry.example/web:1","name":"web","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"nodeName":"worker-0","priority":0,"restartPolicy":"Always","serviceAccount":"default","serviceAccountName":"default"},"status":{"conditions":[{"status":"True","type":"PodScheduled"},{"status":"True","type":"Initialized"},{"reason":"ContainersNotReady","status":"False","type":"ContainersReady"},{"reason":"ContainersNotReady","status":"False","type":"Ready"}],"containerStatuses":[{"image":"registry.example/web:1","lastState":{},"name":"web","ready":false,"restartCount":0,"state":{"waiting":{"reason":"ContainerCreating"}}}],"hostIP":"10.0.1.10","phase":"Pending","podIP":"10.128.0.15","qosClass":"BestEffort","startTime":"2026-12-25T19:49:24Z"}}'
- kind: pod
  columns: NAME | READY | STATUS | RESTARTS | AGE | IP | NODE | NOMINATED NODE | READINESS GATES
  row: web-74df84b779-kr572 | 0/1 | CreateContainerConfigError | 0 | 7s | 10.128.0.14 | worker-2 | <none> | <none>
  object: '{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-25T19:49:02Z","name":"web-74df84b779-kr572","namespace":"shop"},"spec":{"containers":[{"image":"registry.example/web:1","name":"web","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"nodeName":"worker-2","priority":0,"restartPolicy":"Always","serviceAccount":"default","serviceAccountName":"default"},"status":{"conditions":[{"status":"True","type":"PodScheduled"},{"status":"True","type":"Initialized"},{"reason":"ContainersNotReady","status":"False","type":"ContainersReady"},{"reason":"ContainersNotReady","status":"False","type":"Ready"}],"containerStatuses":[{"image":"registry.example/web:1","lastState":{},"name":"web","ready":false,"restartCount":0,"state":{"waiting":{"message":"couldn''t find key db_url in ConfigMap shop/settings","reason":"CreateContainerConfigError"}}}],"hostIP":"10.0.1.12","phase":"Pending","podIP":"10.128.0.14","qosClass":"BestEffort","startTime":"2026-12-25T19:49:03Z"}}'
- kind: pod
  columns: NAME | READY | STATUS | RESTARTS | AGE | IP | NODE | NOMINATED NODE | READINESS GATES
  row: web-f877c7d84-m9qnd | 0/1 | Pending | 0 | 5s | <none> | <none> | <none> | <none>
  object: '{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-25T19:52:33Z","name":"web-f877c7d84-m9qnd","namespace":"shop"},"spec":{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"cache"}},"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"registry.example/web:1","name":"web","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"priority":0,"restartPolicy":"Always","serviceAccount":"default","serviceAccountName":"default"},"status":{"conditions":[{"observedGeneration":1,"reason":"Unschedulable","status":"False","type":"PodScheduled"}],"phase":"Pending","qosClass":"BestEffort"}}'
- kind: pod
  columns: NAME | READY | STATUS | RESTARTS | AGE | IP | NODE | NOMINATED NODE | READINESS GATES
  row: etcd-master-0 | 1/1 | Running | 0 | 15m | 10.0.0.10 | master-0 | <none> | <none>
  object: '{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-25T19:46:27Z","name":"etcd-master-0","namespace":"openshift-etcd"},"spec":{"containers":[{"image":"registry.example/etcd","name":"etcd","resources":{}}],"hostNetwork":true,"nodeName":"master-0","priority":0,"restartPolicy":"Always"},"status":{"conditions":[{"status":"True","type":"PodScheduled"},{"status":"True","type":"Initialized"},{"status":"True","type":"ContainersReady"},{"status":"True","type":"Ready"}],"containerStatuses":[{"image":"registry.example/etcd","lastState":{},"name":"etcd","ready":true,"restartCount":0,"state":{"running":{"startedAt":"2026-12-25T19:46:29Z"}}}],"hostIP":"10.0.0.10","phase":"Running","podIP":"10.0.0.10","qosClass":"BestEffort","startTime":"2026-12-25T19:46:29Z"}}'
- kind: poddisruptionbudget.policy
  columns: NAME | MIN AVAILABLE | MAX UNAVAILABLE | ALLOWED DISRUPTIONS | AGE
  row: web | 2 | N/A | 0 | 6s
  object: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"creationTimestamp":"2026-12-25T19:48:21Z","name":"web","namespace":"shop"},"spec":{"minAvailable":2,"selector":{"matchLabels":{"app":"web"}}},"status":{"conditions":[{"observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":2,"desiredHealthy":2,"disruptionsAllowed":0,"expectedPods":2,"observedGeneration":1}}'
- kind: replicaset.apps
  columns: NAME | DESIRED | CURRENT | READY | AGE | CONTAINERS | IMAGES | SELECTOR
  row: web-569bfc955d | 1 | 1 | 1 | 18s | web | registry.example/web:1 | app=web,pod-template-hash=569bfc955d
  object: '{"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"creationTimestamp":"2026-12-25T20:02:00Z","name":"web-569bfc955d","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"web","pod-template-hash":"569bfc955d"}},"template":{"metadata":{"labels":{"app":"web","pod-template-hash":"569bfc955d"}},"spec":{"containers":[{"image":"registry.example/web:1","name":"web","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"restartPolicy":"Always"}}},"status":{"availableReplicas":1,"fullyLabeledReplicas":1,"observedGeneration":1,"readyReplicas":1,"replicas":1}}'
- kind: resourcequota
  columns: NAME | REQUEST | LIMIT | AGE
  row: 'budget | pods: 2/2 |  | 34s'
  object: '{"apiVersion":"v1","kind":"ResourceQuota","metadata":{"creationTimestamp":"2026-12-25T20:10:08Z","name":"budget","namespace":"shop"},"spec":{"hard":{"pods":"2"}},"status":{"hard":{"pods":"2"},"used":{"pods":"2"}}}'
- kind: role.rbac.authorization.k8s.io
  columns: NAME | CREATED AT
  row: system:controller:bootstrap-signer | 2026-12-25T19:46:24Z
  object: '{"apiVersion":"rbac.authorization.k8s.io/v1","kind":"Role","metadata":{"creationTimestamp":"2026-12-25T19:46:24Z","name":"system:controller:bootstrap-signer","namespace":"kube-public"},"rules":[{"apiGroups":[""],"resources":["configmaps"],"verbs":["get","list","watch"]},{"apiGroups":[""],"resourceNames":["cluster-info"],"resources":["configmaps"],"verbs":["update"]},{"apiGroups":["","events.k8s.io"],"resources":["events"],"verbs":["create","patch","update"]}]}'
- kind: rolebinding.rbac.authorization.k8s.io
  columns: NAME | ROLE | AGE | USERS | GROUPS | SERVICEACCOUNTS
  row: system:controller:bootstrap-signer | Role/system:controller:bootstrap-signer | 15m |  |  | kube-system/bootstrap-signer
  object: '{"apiVersion":"rbac.authorization.k8s.io/v1","kind":"RoleBinding","metadata":{"creationTimestamp":"2026-12-25T19:46:24Z","name":"system:controller:bootstrap-signer","namespace":"kube-public"},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"Role","name":"system:controller:bootstrap-signer"},"subjects":[{"kind":"ServiceAccount","name":"bootstrap-signer","namespace":"kube-system"}]}'
- kind: service
  columns: NAME | TYPE | CLUSTER-IP | EXTERNAL-IP | PORT(S) | AGE | SELECTOR
  row: kubernetes | ClusterIP | 172.30.0.1 | <none> | 443/TCP | 15m | <none>
  object: '{"apiVersion":"v1","kind":"Service","metadata":{"creationTimestamp":"2026-12-25T19:46:24Z","name":"kubernetes","namespace":"default"},"spec":{"clusterIP":"172.30.0.1","clusterIPs":["172.30.0.1"],"internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"name":"https","port":443,"protocol":"TCP","targetPort":6443}],"sessionAffinity":"None","type":"ClusterIP"},"status":{"loadBalancer":{}}}'
- kind: serviceaccount
  columns: NAME | SECRETS | AGE
  row: default | 0 | 15m
  object: '{"apiVersion":"v1","kind":"ServiceAccount","metadata":{"creationTimestamp":"2026-12-25T19:46:31Z","name":"default","namespace":"default"}}'
- kind: statefulset.apps
  columns: NAME | READY | AGE | CONTAINERS | IMAGES
  row: db | 2/2 | 9s | db | registry.example/db:1
  object: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"creationTimestamp":"2026-12-25T19:46:33Z","name":"db","namespace":"shop"},"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Retain","whenScaled":"Retain"},"podManagementPolicy":"OrderedReady","replicas":2,"revisionHistoryLimit":10,"selector":{"matchLabels":{"app":"db"}},"serviceName":"","template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"registry.example/db:1","name":"db","ports":[{"containerPort":8080,"name":"http","protocol":"TCP"}],"resources":{}}],"restartPolicy":"Always"}},"updateStrategy":{"rollingUpdate":{"partition":0},"type":"RollingUpdate"}},"status":{"availableReplicas":2,"collisionCount":0,"currentReplicas":2,"currentRevision":"db-7b6c4866","observedGeneration":1,"readyReplicas":2,"replicas":2,"updateRevision":"db-7b6c4866","updatedReplicas":2}}'
- kind: validatingadmissionpolicy.admissionregistration.k8s.io
  columns: NAME | VALIDATIONS | PARAMKIND | AGE
  row: need-owner | 1 | <unset> | 21s
  object: '{"apiVersion":"admissionregistration.k8s.io/v1","kind":"ValidatingAdmissionPolicy","metadata":{"creationTimestamp":"2026-12-25T20:01:57Z","name":"need-owner"},"spec":{"failurePolicy":"Fail","matchConstraints":{"matchPolicy":"Equivalent","namespaceSelector":{},"objectSelector":{},"resourceRules":[{"apiGroups":[""],"apiVersions":["v1"],"operations":["CREATE"],"resources":["pods"],"scope":"*"}]},"validations":[{"expression":"''owner'' in object.metadata.labels","message":"a pod needs an owner label"}]},"status":{"observedGeneration":1,"typeChecking":{}}}'
- kind: validatingadmissionpolicybinding.admissionregistration.k8s.io
  columns: NAME | POLICYNAME | PARAMREF | AGE
  row: need-owner-everywhere | need-owner | <unset> | 9s
  object: '{"apiVersion":"admissionregistration.k8s.io/v1","kind":"ValidatingAdmissionPolicyBinding","metadata":{"creationTimestamp":"2026-12-25T20:01:57Z","name":"need-owner-everywhere"},"spec":{"policyName":"need-owner","validationActions":["Deny"]}}'
- kind: validatingwebhookconfiguration.admissionregistration.k8s.io
  columns: NAME | WEBHOOKS | AGE
  row: policy | 1 | 71s
  object: '{"apiVersion":"admissionregistration.k8s.io/v1","kind":"ValidatingWebhookConfiguration","metadata":{"creationTimestamp":"2026-12-25T20:14:47Z","name":"policy"},"webhooks":[{"admissionReviewVersions":["v1"],"clientConfig":{"service":{"name":"policy","namespace":"policy-system","port":443}},"failurePolicy":"Fail","matchPolicy":"Equivalent","name":"pods.policy.example.com","namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"shop"}},"objectSelector":{},"rules":[{"apiGroups":[""],"apiVersions":["v1"],"operations":["CREATE"],"resources":["pods"],"scope":"*"}],"sideEffects":"None","timeoutSeconds":10}]}'
