// Writes answers.d.ts from the Rust types. With --check, fails if it is stale instead.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const FILE = new URL("answers.d.ts", import.meta.url);
const BANNER = `// Made from the Rust types by \`npm run types\`. Do not edit.

export as namespace Core;`;

const schema = execFileSync("cargo", ["run", "--quiet", "--release", "--example", "page-schema"], {
  cwd: new URL("..", import.meta.url),
  stdio: ["ignore", "pipe", "inherit"],
  encoding: "utf8",
});
const types = await compile(JSON.parse(schema), "Exchange", {
  bannerComment: BANNER,
  additionalProperties: false,
  unknownAny: false,
  style: { printWidth: 100, bracketSpacing: true },
});

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, types);
} else if (readFileSync(FILE, "utf8").replaceAll("\r\n", "\n") !== types) {
  console.error("error: web/answers.d.ts is stale\n  fix: npm --prefix web run types");
  process.exitCode = 1;
}
