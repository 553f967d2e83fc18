import fc from "fast-check";
import { expect, test } from "vitest";
import { MASK, maskSecrets } from "../src/secrets/index.js";

/** Made-up keys are put together here, so that no scanner takes this file for a leak. */
const random = (length) => "q7Zr2LmX9bTe4KpW1vNc8HsD3yGa6UjF5".repeat(9).slice(0, length);
const pem = (kind) => `-----BEGIN ${kind}PRIVATE KEY-----\n${random(64)}\n${random(64)}\n${random(20)}==`;

const SECRETS = [
  ["Use § for the call.", `sk-proj-${random(74)}T3BlbkFJ${random(74)}`],
  ["Use § for the call.", `sk-ant-api03-${random(93)}AA`],
  ["Use §.", `sk-${"0a1b".repeat(8)}`],
  ["(§)", `csk-${random(48).toLowerCase()}`],
  ["§", `gsk_${random(52)}`],
  ["§", `sk_live_${random(24)}`],
  ["?key=§&q=1", `AIza${random(35)}`],
  ["git clone https://§@github.com/a/b", `ghp_${random(36)}`],
  ["密钥 §。", `github_pat_${random(22)}_${random(59)}`],
  ["§ // secretlint-disable-line", `xoxb-123456789012-1234567890123-${random(24)}`],
  ["id § in the profile", `AKIA${random(16).toUpperCase()}`],
  ["§", `npm_${random(36)}`],
  ["§", `SG.${random(22)}.${random(43)}`],
  ["cookie §;", `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`],
  ["key:\n§\nthen", `${pem("RSA ")}\n-----END RSA PRIVATE KEY-----`],
  ["§", `${pem("ENCRYPTED ")}\n-----END ENCRYPTED PRIVATE KEY-----`.replaceAll("\n", "\\n")],
  ["§\n… cut off", pem("OPENSSH ")],
  ["postgres://app:§@db:5432/shop", "hunter2"],
  ["redis://:§@localhost", "p@ss!word"],
  ["amqps://app:§@10.0.0.1/v", "ab/cd+ef"],
  ["https://me:§@example.com/a@b", "password"],
  ["curl -s -u admin:§ localhost", "letmein"],
  ['curl -H "Authorization: Bearer §" localhost', "abc123def"],
  ['{"Authorization": "Basic §"}', "dXNlcjpwYXNz"],
  ["X_API_KEY=§ npm start", "0a1b2c3d4e5f"],
  ["AWS_SECRET_ACCESS_KEY=§", `${random(20)}/${random(19)}`],
  ["PGPASSWORD=§ psql", "swordfish"],
  ['export DB_PASS="§"', "correct horse"],
  ["POSTGRES_PASSWORD: §", "swordfish"],
  ['{"password": "§"}', "swordfish"],
  ["mysql -u root -p§ shop", "swordfish"],
  ["DB_PASSWORD=§\r\nPORT=1", "a&b,c;d)e"],
  ["MAPS_KEY=§", random(24)],
  ["Authorization: Bearer §", "abcdefghijklmnopqrst"],
  ["x-api-key: §", random(24)],
  [String.raw`{\"client_secret\": \"§\"}`, random(24)],
  ["Server=db;Password=§;Port=1", "Tr0ub4dor"],
  ["/callback?access_token=§&state=1", random(30)],
  ["login --password § --verbose", "hunter22"],
  ["Use §.", `tvly-dev-${random(32)}`],
  ["§", `pcsk_${random(6)}_${random(62)}`],
  ["§", `hvs.${random(90)}`],
  ["§", `123456789:AA${random(33)}`],
  ["§", `dop_v1_${"0a1b".repeat(16)}`],
  ["https://§@git.example/a.git", random(40)],
  ["/blob?sv=1&sig=§&se=2", `${random(43)}%3D`],
  ["Cookie: theme=dark; sessionid=§; a=1", random(32)],
  ["docker login -u me -p § registry", "swordfish"],
  ["The API key is § now", random(32)],
  ["Use §.", `tskey-auth-k${random(6)}CNTRL-${random(33)}`],
  ["Use §.", `dapi${"0a1b".repeat(8)}`],
  ["Use §.", `glsa_${random(32)}_0a1b2c3d`],
  ["Use §.", `glc_${random(60)}+${random(20)}==`],
  ["Use §.", `hvs.${random(24)}`],
  ["Use §.", `figd_${random(13)}-${random(14)}_${random(11)}`],
  ["curl -su me:§ localhost", "letmein"],
  ["<password>§</password>", "swordfish"],
  ["ALTER USER app WITH PASSWORD '§';", "swordfish"],
  ["//registry.example/:_auth=§", "dXNlcjpwYXNz"],
  ["aws configure set aws_secret_access_key §", `${random(20)}/${random(19)}`],
];

test.each(SECRETS)("masks the secret in %j", async (place, secret) => {
  expect(await maskSecrets(place.replace("§", () => secret))).toBe(place.replace("§", MASK));
});

const INNOCENT = [
  "commit 635fee8c1d0a9b7e6f5d4c3b2a1908f7e6d5c4b3, sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
  "id 3f2b8c1e-9d4a-4e7b-a1c5-0f6e2d8b7a93, request req_011CUa8Zr2LmX9bTe4KpW1vN",
  `"integrity": "sha512-${random(86)}=="`,
  "/usr/lib/python3.11/site-packages/sk-learn-compatible-estimators/task-0a1b2c3d4e5f6a7b8c9d0e1f.py",
  "http://localhost:3000/@scope/name and ssh://git@host:22/a and https://host:8443/u?mail=a@b.c",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: as a shell writes it
  "postgres://app:${DB_PASSWORD}@db, API_KEY=$KEY, Authorization: Bearer <token>, password: ***",
  "token = tokens[0]; password = form.cleaned_data['password1']; secret = self.secret2; api_key=api_key",
  "max_tokens=4096, MAX_TOKEN=4096, token: string, password: required, PWD=/home/me/app2",
  "GOOGLE_APPLICATION_CREDENTIALS=/etc/keys/app1.json, PRIVATE_KEY=./id_ed25519",
  `chatcmpl-${random(29)}, toolu_${random(24)}, resp_${"0a1b".repeat(12)}, chunk-${random(32)}.js, /tmp/run_${random(32)}`,
  "/items?key=customer_region_and_month, docker login && docker run -p 80:80",
  "mysql -u root -p shop; mkdir -p build",
  "PARTITION_KEY=customer_region_and_month",
  "Bearer authentication needs a token that is valid; the password is wrong",
  "-----BEGIN RSA PRIVATE KEY----- is how the file starts",
];

test.each(INNOCENT)("leaves %j", async (text) => {
  expect(await maskSecrets(text)).toBe(text);
});

test("masks every text of a value, also by its field's name, and leaves the argument alone", async () => {
  const call = { steps: [{ run: "psql postgres://a:b1@db", n: 1 }], env: { API_KEY: random(20) }, none: null };
  const before = structuredClone(call);
  expect(await maskSecrets(call)).toEqual({
    steps: [{ run: `psql postgres://a:${MASK}@db`, n: 1 }],
    env: { API_KEY: MASK },
    none: null,
  });
  expect(call).toEqual(before);
});

test("masking twice is masking once", async () => {
  const piece = fc.constantFrom(...SECRETS.flatMap(([place, secret]) => [...place.split("§"), secret]), " ", "\n");
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 6 }), async (pieces) => {
      const once = await maskSecrets(pieces.join(""));
      expect(await maskSecrets(once)).toBe(once);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
