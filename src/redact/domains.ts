// Which dotted names are somebody's domain. Most in a gather are not: `main.go`, `status.phase`, `etcd.openshift-etcd.svc`,
// `machine.openshift.io`. A name counts when it ends like a domain or stands where only a host can.

// Country codes that are also file types or common field names (`sh`, `py`, `md`, `id`, `to`) are left out.
const TOP_LEVEL = new Set(
  `com net org edu gov mil int io co biz cloud dev app ai tech xyz site online systems bank
   internal local localdomain lan corp home lab intra intranet private priv test testing arpa example
   ae ar at au be bg br ca ch cl cn cz de dk ee eg es eu fi fr gr hk hr hu ie il in ir it jp ke kr kz lt lu lv ma me mx
   my ng nl no nz pe ph pk pl pt qa ro ru sa se sg si sk th tr tw ua uk us uy vn za`.split(/\s+/),
);

const PUBLIC_DOMAINS =
  `k8s.io x-k8s.io kubernetes.io openshift.io coreos.com operatorframework.io metal3.io ovn.org cncf.io
  etcd.io cri-o.io prometheus.io kubevirt.io cert-manager.io istio.io maistra.io knative.dev tekton.dev argoproj.io
  rook.io ceph.com noobaa.io velero.io open-cluster-management.io gke.io opentelemetry.io containers.io okd.io
  quay.io docker.io docker.com ghcr.io gcr.io redhat.io github.com githubusercontent.com golang.org go.dev gopkg.in
  uber.org grpc.io googleapis.com kernel.org freedesktop.org w3.org ntp.org
  cluster.local csi.aws.com csi.azure.com csi.vsphere.vmware.com`.split(/\s+/);

// Customers' clusters live under these domains too, so only the vendor's own hosts are public.
const PUBLIC_HOST = new RegExp(
  `^(?:${[
    String.raw`(?:(?:www|access|docs|bugzilla|issues|console|cloud|sso|catalog|registry\.(?:access|connect))\.)?redhat\.com`,
    String.raw`(?:api|docs|mirror|infogw\.api)\.openshift\.com|registry\.ci\.openshift\.org|public\.ecr\.aws`,
    String.raw`(?:ec2|sts|iam|s3|route53|tagging|elasticloadbalancing)(?:\.[a-z]{2}(?:-[a-z]+)+-\d)?\.amazonaws\.com`,
    String.raw`management\.azure\.com|login\.microsoftonline\.com|(?:mcr|docs|learn)\.microsoft\.com`,
    String.raw`cloud\.google\.com|metadata\.google\.internal|docs\.aws\.amazon\.com|must-gather\.local|inspect\.local`,
  ].join("|")})$`,
);

const FIELD_OR_FILE =
  /^(?:spec|status|metadata|data|items|tls|resolv|rc|root|kubelet|service)\.[a-z]+$|^(?:spec|status|metadata)\./;
const NO_HOST_END = /^(?:svc|go|py|sh|js|ts|rs|c|java|rb|log|ya?ml|json|conf|txt|sock|service|.*\d.*)$/;
// Labs and sanitized gathers use `example` and `example.com` too, under names of their own.
const STAND_IN = /(?:^|\.)(?:cluster(?:-[a-z])?|domain\d+|mail)\.example$/;

export function isPublicDomain(name: string): boolean {
  return PUBLIC_HOST.test(name) || PUBLIC_DOMAINS.some((domain) => name === domain || name.endsWith(`.${domain}`));
}

/**
 * How many of a name's labels make a private domain name; 0 if none do. Fewer than all where a file type or an event's
 * suffix follows. `before` and `after` are the text around it.
 */
export function privateLabels(labels: readonly string[], before: string, after: string): number {
  const lower = labels.map((label) => label.toLowerCase());
  const isHost = /(?::\/\/|%2F%2F|lookup |@)$/i.test(before) || /^:\d{2,5}(?!\w)/.test(after);
  // Go writes `errors.Is` and `time.Local`; a domain is in one case.
  const isTopLevel = (label: string, index: number): boolean =>
    index > 0 && TOP_LEVEL.has(label) && (isHost || labels[index] === label || !/[a-z]/.test(labels.join("")));
  const whole = isHost && labels.length > 1 && !NO_HOST_END.test(lower.at(-1) ?? "");
  const count = whole ? labels.length : lower.findLastIndex(isTopLevel) + 1;
  const name = lower.slice(0, count).join(".");
  if (count === 0 || isPublicDomain(name) || STAND_IN.test(name) || lower.at(-1) === "svc") return 0;
  if (isHost) return count;
  // Before a file type only a full host name counts: `kubelet.ca.crt` and `app.test.yaml` are files.
  if (count < labels.length && (count < 3 || lower[count - 1] === "ca")) return 0;
  const isGroupOrLabel = /^\/(?:v\d+(?:(?:alpha|beta)\d+)?(?![\w-])(?<!\/v2(?=\/))|[\w.-]+=)/.test(after);
  return isGroupOrLabel || FIELD_OR_FILE.test(name) || /^(?:io|org|com|net)\./.test(name) ? 0 : count;
}
