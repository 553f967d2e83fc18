import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** A repository with the tag `good`, and then `count` commits whose files `filesAt(1…count)` gives. */
export function repositoryOf(count, filesAt) {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), "bisect-")));
  onTestFinished(() => rmSync(outside, { recursive: true, force: true }));
  vi.stubEnv("TMPDIR", outside);
  onTestFinished(() => void vi.unstubAllEnvs());
  const root = join(outside, "my project");
  mkdirSync(root);
  const env = { PATH: process.env.PATH, HOME: outside };
  const sh = (line, input?) => execFileSync("sh", ["-ec", line], { cwd: root, env, input, encoding: "utf8" }).trim();
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commits = Array.from({ length: count + 1 }, (_, n) => {
    const files = Object.entries({ n: `${n}`, ...filesAt(n) }).filter(([, text]) => text !== undefined);
    const changes = files.map(([path, text]) => `M ${text.startsWith("#!") ? 755 : 644} inline ${path}\n${data(text)}`);
    return `commit refs/heads/main\ncommitter T <t@example.com> ${1e9 + n} +0000\n${data(`Change ${n}`)}deleteall\n${changes.join("")}`;
  });
  writeFileSync(join(outside, ".gitconfig"), "[user]\nname = T\nemail = t@example.com\n");
  sh(`git init -qb main; git fast-import --quiet; git reset -q --hard; git tag good main~${count}`, commits.join(""));
  function write(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text, { mode: 0o755 });
    }
  }
  /** Every file's name, time and content, those of `.git` too. Git itself renews the time of an object that it reuses. */
  const snapshot = () => sh("tar -cf - --exclude ./.git/objects . | cksum; find .git/objects");
  return { root, outside, env, sh, write, snapshot };
}

export function isAlive(pid) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).startsWith("Z");
  } catch {
    return false;
  }
}
