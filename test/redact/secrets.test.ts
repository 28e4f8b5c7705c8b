import { generateKeyPairSync } from "node:crypto";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSecretField, mayBeSecretKey, redact, redactJson } from "../../src/redact/secrets.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const auth = base64("robot:correct-horse-battery");
const pullSecret = JSON.stringify({ auths: { "registry.example.com": { auth } } });
const jwt = ['{"alg":"RS256"}', '{"sub":"robot"}', "signature"].map((part) => base64(part).replace(/=/g, "")).join(".");

// In each case the secret stands between « and ».
const CAUGHT = [
  "password=«hunter2» user=bob",
  "DB_PASSWORD=«hunter»",
  "PGPASSWORD='«two words»' psql",
  "password: «hunter»",
  "password: «correct horse battery»",
  "login with password: «hunter2» failed",
  "login failed, password: «hunter»",
  "user: bob, password: «Tr0ub4dor&3», host: db",
  "using token: «abc123def456»",
  "the password is «hunter2» for now",
  "mysqladmin ping -h 127.0.0.1 -uroot -p«hunter»",
  "mongosh -u root -p «hunter» admin",
  "redis-cli -h cache -a «hunter» ping",
  "sshpass -p '«hunter»' ssh core@host",
  "ipmitool -I lanplus -U ADMIN -P «hunter» chassis status",
  "ldapsearch -D cn=reader -w «hunter» -b dc=example",
  'login with password "«hunter»" failed',
  "token «9f8e7d6c5b4a39281706f5e4» has expired",
  '{"user":"bob","password":"«a\\"b, c»","port":1}',
  '{"password": «12345678»}',
  String.raw`{\"token\":\"«abc»\",\"a\":1}`,
  String.raw`{\\\"token\\\":\\\"«abc»\\\"}`,
  "{&quot;apiKey&quot;:&quot;«abc»&quot;}",
  "{'client_secret': '«abc»'}",
  '"msg"="login" "password"="«abc»"',
  '"password":"«cut off in the mid»',
  "{User:bob Password:«hunter» Host:db}",
  '&Config{BearerToken:"«abc»", BearerTokenFile:"/var/run/token"}',
  "map[password:«hunter» user:bob]",
  "map[password:«[104 117 110]» user:bob]",
  "<password>«hunter»</password>",
  "GET /cb?access_token=«abc123»&state=1",
  "Server=db;Password=«hunter»;Port=1",
  "AccountName=a;AccountKey=«abc+def==»;EndpointSuffix=x",
  "aws_secret_access_key = «abc/def»",
  "secret=«hunter2»",
  "secret=«mysecretvalue»",
  "tool --password «hunter» --verbose",
  "tool --api-key=«abc» --verbose",
  '["--token","«abc»","--verbose"]',
  "args:\n- --token\n- «abc»\n- --verbose",
  "curl -u admin:«hunter» https://example.com",
  "oc login -u kubeadmin -p «aB3de-fG4hi-jK5lm-nO6pq»",
  '[{"name":"DB_PASSWORD","value":"«hunter»"},{"name":"MODE","value":"fast"}]',
  '[{"value":"«hunter»","name":"DB_PASSWORD"}]',
  '[{"name":"MODE","value":"fast"},{"name":"DB_PASSWORD","value":"«hunter»"}]',
  "env:\n- name: API_TOKEN\n  value: «hunter»\n- name: MODE\n  value: fast",
  "EnvVar{Name:DB_PASSWORD,Value:«hunter»,ValueFrom:nil,}",
  "[{MODE fast nil} {DB_PASSWORD «hunter» nil}]",
  "password: |\n  «one\n  two»\nuser: bob",
  "Authorization: Bearer «opaque»",
  "Authorization: Token «0a1b2c3d»",
  'Authorization:[Basic «Ym9iOnB3»] Accept:["*/*"]',
  "sent bearer «a1b2c3d4e5f6»",
  `rejected «${jwt}» twice`,
  `oauthaccesstokens/«sha256~${"aB3".repeat(14)}»`,
  `id «AKIA${"EXAMPLE0".repeat(2)}»`,
  `with «ghp_${"a1".repeat(18)}»`,
  "proxy http://bob:«p@ss/w0rd»@proxy.example.com:3128 refused",
  "HTTP_PROXY=http://a:«one»@p:1,HTTPS_PROXY=http://b:«two»@p:2",
  "redis://:«hunter»@cache:6379",
  "dial root:«hunter»@tcp(db:3306)/app",
  "https://a.blob.example.com/c?sv=1&sig=«abcdefghijklmnop%3D»",
  "source: data:,«anything%20at%20all»",
  "data:text/plain;charset=utf-8;base64,«aGk=» next",
  `bare «${auth}»`,
  "\x1b[31mERRO\x1b[0m login \x1b[36mpassword\x1b[0m=«hunter» \x1b[36muser\x1b[0m=bob",
  String.raw`\u001b[2mtoken=\u001b[0m\u001b[1m«abc123»\u001b[0m`,
  "SECRET_KEY_BASE=«0f3a9c1be27d44aa»",
  "DB_PASSWORD_PROD=«hunter2»",
  '{"apiKeyForBilling":"«k7Qm2xLp»"}',
  "ceph auth --key=«AQBk3mVl7xYzHRAAq2Lw9pTnC4eF8gJ1sD0uNw==»",
  "jdbc:oracle:thin:app/«hunter»@db:1521:orcl",
  "sqlplus -s app/«hunter»@orcl",
  "Driver=x;Uid=sa;Pwd=«{a;b}»;Port=1",
  "Server=db;Password=«two words»;Port=1",
  "ALTER USER 'a'@'%' IDENTIFIED WITH mysql_native_password BY '«two words»';",
  "create user app identified by «hunter»;",
  "CREATE ROLE app WITH ENCRYPTED PASSWORD '«two words»'",
  "SET PASSWORD FOR app = PASSWORD('«hunter»')",
  "Authorization: GenieKey «0a1b2c3d-1111»",
  "https://discord.example/api/webhooks/1234567890/«k7Qm2xLpZ9_aB4-cD8»",
  "https://chat.example/hooks/«x8k2m4q9z1c7v5b3n6a0s2d4f6»",
  "/namespaces/a/buildconfigs/web/webhooks/«plainword»/generic",
  "https://fn.example/api/run?code=«k7Qm2xLpZ9aB4cD8eF1g==»",
  "keytool -list -deststorepass «changeit»",
  "openssl rsa -passin «pass:hunter»",
  "vendorctl login -u pat -p «hunter»",
  "backup -U pat -P «hunter2» --all",
  "unpack -p «Tr0ub4dor» file",
  "htpasswd -c -B -b users pat «hunter»",
  "echo «hunter» | podman login --password-stdin",
  "HTTPBasicAuth('pat', '«hunter»')",
];

const KEPT = [
  "cannot read password: ENOENT",
  "password: EACCES",
  'invalid argument "/certs/tls.crt,/certs/tls.key:" for "--tls-sni-cert-key" flag: empty names list',
  "token_expiry=3600s password_encryption=scram-sha-256 PasswordAuthentication=no token_type=Bearer",
  "accessTokenMaxAgeSeconds: float64(86400) {TokenBody: ProjectID:a}",
  'key="openshift-etcd/Deployment1" key=node.kubernetes.io/not-ready key=NodeInstallerProgressing',
  "journalctl -u kubelet -p err; mkdir -p Build2/out; podman run -u 1001 -p 8080:80 app",
  'Post "https://pod-identity-webhook.shop.svc:443/mutate-v1-pod?timeout=10s": EOF',
  "the volume is identified by its handle",
  "authorization: Forbidden (user=system:anonymous)",
  "the password is expired",
  "mysql -uroot -p$MYSQL_ROOT_PASSWORD --port=3306",
  "Read `oc logs db-0 -c mysql -p`.",
  `oc patch pdb mysql -p '{"spec":{}}'`,
  "unable to retrieve auth token: invalid username/password: unauthorized",
  "invalid username/password: unauthorized: authentication required",
  'secret "etcd-client" not found',
  'secrets "builder-token": not found',
  "secrets: etcd-all-certs",
  "missing secret: etcd-client",
  'secret="openshift-etcd/etcd-client"',
  "secret=etcd-client",
  "secretName: foo",
  "pullSecret: builder-dockercfg-x7k2p",
  "--token-file=/path",
  "--tls-private-key=/etc/tls/tls.key",
  "use --token to log in",
  "invalid bearer token, token lookup failed",
  "[invalid bearer token, Token has expired.]",
  "basic authentication failed",
  'Bearer realm="https://registry.example.com/auth"',
  'failed to fetch token: Post "https://api.example.com/token": EOF',
  "failed to get token: context deadline exceeded",
  "oauth2: cannot fetch token: 400 Bad Request",
  "error getting credentials: NoCredentialProviders: no valid providers in chain",
  "failed to refresh token: WebIdentityErr: failed to retrieve credentials",
  "open /var/run/secrets/token: no such file or directory",
  'certName="serving::/certs/tls.crt::/certs/tls.key" ["a::/certs/tls.key"]: "localhost"',
  "cookie=0xb6b1d263, table=65",
  "automountServiceAccountToken: false",
  "password=$(DB_PASSWORD)",
  '{"name":"DB_PASSWORD","valueFrom":{"secretKeyRef":{"name":"db","key":"password"}}}',
  'key:"/kubernetes.io/secrets/openshift-etcd/etcd-client" range_end:"x"',
  `docker://registry.example.com:5000/app@sha256:${"0a".repeat(32)}`,
  `app:v1@sha256:${"0a".repeat(32)}`,
  "uid 0b6f4a52-7c1d-4e8a-9f30-5d2c8e7a1b64",
  "metadata:,spec: data: 3",
  "NodeInstallerDegraded: MachineConfigControllerFailed at 95% of /host/var",
  `-----BEGIN CERTIFICATE-----\n${base64("\x01\x02\x03".repeat(16))}\n-----END CERTIFICATE-----`,
  base64(
    `-----BEGIN CERTIFICATE REQUEST-----\n${base64("\x01\x02\x03".repeat(16))}\n-----END CERTIFICATE REQUEST-----`,
  ),
];

describe("redact", () => {
  it.each(CAUGHT)("masks just the secret in %s", (marked) => {
    const expected = marked.replace(/«[^»]*»/g, "[REDACTED]");
    expect(redact(marked.replace(/[«»]/g, ""))).toBe(expected);
    expect(redact(expected)).toBe(expected);
  });

  it.each(KEPT)("keeps %s", (text) => expect(redact(text)).toBe(text));

  it.each(
    Object.entries({
      percent: encodeURIComponent(pullSecret),
      "percent, twice": encodeURIComponent(encodeURIComponent(pullSecret)),
      base64: base64(pullSecret),
      "base64, twice": base64(base64(pullSecret)),
      "base64, shifted by one": base64(pullSecret).slice(1),
      "base64, shifted by two": base64(pullSecret).slice(2),
      "base64, shifted by three": base64(pullSecret).slice(3),
      "base64, wrapped": base64(pullSecret).replace(/.{64}/g, "$&\n"),
      gzip: gzipSync(pullSecret).toString("base64"),
      hex: Buffer.from(pullSecret).toString("hex"),
      "Go bytes": `[${[...Buffer.from(pullSecret)].join(" ")}]`,
      "Go literal": `{${[...Buffer.from(pullSecret)].map((byte) => `0x${byte.toString(16)}`).join(", ")}}`,
    }),
  )("masks a pull secret as %s", (_, encoded) => {
    expect(redact(`got "${encoded}" here`)).toBe('got "[REDACTED]" here');
  });

  describe.each(["pkcs8", "sec1"])("a private key in %s", (type) => {
    const pem = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type, format: "pem" });
    const body = pem.trim().split("\n").slice(1, -1);
    it.each(
      Object.entries({
        whole: pem,
        escaped: JSON.stringify(JSON.stringify(pem)),
        "on one line": pem.replaceAll("\n", " "),
        "without its end": `${pem.split("-----END")[0]}`,
        "without its start": pem.slice(60),
        "without markers": body.join(""),
      }),
    )("is masked %s", (_, text) => {
      for (const line of body) expect(redact(`key ${text}`)).not.toContain(line.slice(-12));
    });
    it("is masked in base64", () => expect(redact(base64(pem))).toBe("[REDACTED]"));
  });

  it("changes nothing the second time", () => {
    const parts = [...CAUGHT, ...KEPT].flatMap((text) => text.split(/[«»]|(?<=[ =:"])/));
    const texts = fc.array(fc.constantFrom(...parts), { maxLength: 12 }).map((chosen) => redact(chosen.join("")));
    fc.assert(
      fc.property(texts, (once) => redact(once) === once),
      { seed: 1, numRuns: 5000 },
    );
  });

  it.each([
    "a",
    "A",
    "password=",
    "token: a ",
    'value:"',
    "\\",
    "eyJ",
    "://a:",
    "%41",
    "[1 ",
    "-----END PRIVATE KEY-----",
  ])("still finds a secret after a flood of %s", (unit) =>
    expect(redact(`${unit.repeat(200_000 / unit.length)}"\n ${jwt}`)).not.toContain(jwt),
  );
});

describe("secret fields", () => {
  it.each([
    ["Secret", ["data", "config"], { config: "x" }, true],
    ["Secret", ["stringData", "tls.key"], { "tls.key": "x" }, true],
    ["Secret", ["data", "tls.crt"], { "tls.crt": "x" }, false],
    ["Secret", ["metadata", "name"], { name: "x" }, false],
    ["Pod", ["env", 0, "value"], { name: "DB_PASSWORD", value: "x" }, true],
    ["Pod", ["env", 0, "value"], { name: "TOKEN_FILE", value: "x" }, false],
    ["Pod", ["args", 1], ["--password", "x"], true],
    ["Pod", ["args", 1], ["--use-token", "x"], false],
    ["Pod", ["tolerations", 0, "key"], { key: "x" }, false],
    ["Pod", ["secret", "secretName"], { secretName: "x" }, false],
    ["Build", ["pullSecret", "name"], { name: "x" }, false],
    ["Route", ["spec", "tls", "key"], { key: "x" }, true],
    ["ControllerConfig", ["spec", "internalRegistryPullSecret"], { internalRegistryPullSecret: "x" }, true],
    ["MachineConfig", ["files", 0, "contents", "source"], { source: "x" }, true],
    ["MachineConfig", ["users", 0, "passwordHash"], { passwordHash: "x" }, true],
    ["ConfigMap", ["data", "client-key-data"], { "client-key-data": "x" }, true],
  ])("%s %j", (kind, path, parent, secret) => {
    expect(isSecretField(kind, path, parent)).toBe(secret);
    if (secret && kind !== "Secret") expect(mayBeSecretKey(path.at(-1))).toBe(true);
  });

  it("passes over ordinary keys", () => expect(["name", "message", "type"].filter(mayBeSecretKey)).toEqual([]));

  it("redacts a copy, by place and by look", () => {
    const list = {
      items: [
        { kind: "Secret", data: { a: "x" } },
        { note: "token=abc", count: 1 },
      ],
    };
    expect(redactJson(list, "List")).toEqual({
      items: [
        { kind: "Secret", data: { a: "[REDACTED]" } },
        { note: "token=[REDACTED]", count: 1 },
      ],
    });
    expect(list.items[0].data.a).toBe("x");
    expect(redactJson("x", "Secret", ["data", "a"])).toBe("[REDACTED]");
  });
});
