// biome-ignore-all lint/suspicious/noTemplateCurlyInString: as a shell writes it
import { expect, test } from "vitest";
import { MASK, maskCommand, maskEchoes, maskEdit, maskThoughts } from "../src/secrets/index.js";

const PASSWORDS = ["marmalade", "hunter2", "Tr0ub4dor", "S3cr3t!pass", "blue-tiger-lamp", "48291047", "dragon"];

const COMMANDS = [
  "curl -su me:§ https://api.example.com/v1",
  "curl -H 'X-Thing: §' localhost:8080",
  `curl -d '{"pw":"§"}' localhost`,
  "curl https://example.com/hook?t=§",
  "redis-cli -a § ping",
  'mysql -e "select 1;" -p§',
  "aws configure set aws_secret_access_key §",
  "tool --password §",
  "tool --bindpw=§ --verbose",
  `psql -c "ALTER USER app WITH PASSWORD '§'"`,
  "echo § | sudo -S make install",
  "docker login -u me --password-stdin <<< §",
  "htpasswd -b .htpasswd me §",
  "rabbitmqctl add_user me §",
  "7z x -p§ backup.7z",
  "ldapsearch -x -w § -b dc=example",
  "sqlplus me/§@db",
  "smbclient //host/share -U me%§",
  "DB_PW=§ npm test",
  "export X=§; npm test",
  "./seed.sh admin §",
  "mvn test -Ddb.pw=§",
  "bash -lc 'redis-cli -a § ping'",
  `python -c "connect('db', 'me', '§')"`,
  "cat > .env <<EOF\nA=1\n§\nEOF",
  "git clone https://§@git.example/a.git",
  "xfreerdp /u:me /p:§ /v:host",
  "openssl enc -k § -in a.txt",
];

test.each(COMMANDS)("hides any password in %j", (form) => {
  for (const password of PASSWORDS) {
    const masked = maskCommand(form.replace("§", password));
    expect(masked).not.toContain(password.slice(0, 5));
    expect(masked).toContain(MASK);
    expect(maskCommand(masked)).toBe(masked);
  }
});

test.each([
  "RAILS_ENV=test bundle exec rspec spec/a_spec.rb",
  "PYTHONPATH=src .venv/bin/python -m pytest tests/test_auth.py::TestLogin::test_expiry -xq --tb=short 2>&1 | tail -20",
  "cd api && NODE_ENV=production npm run test:integration -- --runInBand",
  "go test -run TestParseConfig -count=1 -timeout 30s ./...",
  "cargo test -p core --features integration -- --nocapture",
  "./gradlew :app:testDebugUnitTest --no-daemon",
  "mvn -q -DskipTests -Dtest=OrderServiceTest verify",
  "QT_QPA_PLATFORM=offscreen python -m unittest discover -s tests",
  "pip install --break-system-packages 'numpy<2' psycopg2-binary scikit-learn==1.4.2",
  "python3 -m pip install --user requests pyyaml",
  "export PYTHONPATH=$PYTHONPATH:. && pytest",
  "npm i -D @types/node typescript@5.4",
  "NODE_OPTIONS=--max-old-space-size=4096 npx vitest run --reporter=verbose",
  'pytest -k "not slow" -p no:cacheprovider',
  "docker compose exec backend python manage.py test",
  "mkdir -p build && cmake -S . -B build -DCMAKE_BUILD_TYPE=Release && make -j4",
  "timeout 60 make check > /tmp/out.log",
  'mysql -u "$DB_USER" --password="${DB_PASSWORD}"',
  "curl -s http://localhost:3000/api/health",
  "bash -lc 'cd web && yarn typecheck'",
])("keeps %j whole", (command) => {
  expect(maskCommand(command)).toBe(command);
});

test.each([
  ["settings.xml", "<password>§</password>"],
  ["settings.xml", '<property name="x" value="§"/>'],
  [".npmrc", "_auth=§"],
  ["redis.conf", "requirepass §"],
  ["app.yml", "  thing: §"],
  ["pod.yml", "- name: DB_PASSWORD\n  value: §"],
  ["a.json", '{ "thing": "§" }'],
  ["db.py", 'connect("db", "me", "§")'],
  ["db.py", "connect()  # it is §"],
  ["db.py", "§"],
  ["hosts", "db:5432:shop:me:§"],
])("hides any password in an edit of %s: %j", (file, form) => {
  for (const password of PASSWORDS) {
    expect(maskEdit(form.replace("§", password), { file })).not.toContain(password.slice(0, 5));
  }
});

test.each([
  ["pool.ts", "const connectionLimit = Math.max(settings.poolSize, 50);"],
  ["views.py", 'if request.user.is_authenticated and form["username"]:'],
  ["app.yml", "max_connections: 200\nlog_level: debug"],
  ["pom.xml", "<version>3.11.0</version>"],
  ["package.json", '"typescript": "^5.4.0",'],
])("keeps an edit of %s: %j", (file, text) => {
  expect(maskEdit(text, { file })).toBe(text);
});

test.each([
  "Running `./seed.sh admin §` did not help.",
  "Tried redis-cli -a § ping, and it hung.",
  "It works with tool --password §.",
  'Even mysql -e "select 1;" -p§ is refused',
  "This fails:\n```sh\nldapsearch -x -w §\n```\nWhy?",
  "Then `rabbitmqctl add_user me §` and `sqlplus me/§@db`",
  "Then `mc alias set s3 http://localhost:9000 admin §` works",
  "$ htpasswd -b users me §",
])("hides any password in the command inside %j", async (form) => {
  for (const password of PASSWORDS) expect(await maskThoughts(form.replace("§", password))).not.toContain(password);
});

test.each([
  "Pushing with --force rewrites history, and pytest -x stops early.",
  "Restarting the invoicer with `docker compose restart invoicer` did nothing.",
  "`connection.timeout = deadline` and `raise ValueError` are in `handlers/checkout.py`.",
  "It is `with transaction.atomic():` when `symbol in images`.",
  "Adding the -webkit-sticky prefix and -Xmx512m changed nothing.",
  "So 3 -x equals 2 -y, which costs $5.",
])("leaves %j", async (text) => {
  expect(await maskThoughts(text)).toBe(text);
});

test("hides a key in a URL's path, and all of a file of secrets", () => {
  expect(maskCommand("ffmpeg rtmp://live.example/app/ab3d-9xk2-77qp-m4zt")).toBe(`ffmpeg rtmp://live.example/${MASK}`);
  expect(maskEdit("stone river", { file: "secrets/db.txt" })).toBe(`${MASK} ${MASK}`);
});

test.each(['"', "'", "a="])("takes any number of %j", (piece) => {
  expect(maskCommand(`curl ${piece.repeat(32_000)}`)).toContain(MASK);
});

test("hides in an output what was hidden in its command", () => {
  const command = "mysql -u root -pswordfish";
  expect(maskEchoes("mysql: unknown option 'swordfish'", command, maskCommand(command))).toBe(
    `mysql: unknown option '${MASK}'`,
  );
});
