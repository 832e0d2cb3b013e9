// Trunk's hook before a build. Joins the files that styles.css imports, so that the page makes one request for them.
import fs from "node:fs";

const JOINED = "target/styles.css";

const joined = fs
  .readFileSync("styles.css", "utf8")
  .replace(/@import "(.+)";/g, (_, file) => fs.readFileSync(file, "utf8"))
  .replace(/\/\*.*?\*\//gs, "")
  .replace(/^\s+/gm, "")
  .replace(/;\n(?=})|(?<=[{};,])\n| (?={)|(?<=:) /g, "");

fs.mkdirSync("target", { recursive: true });
fs.writeFileSync(JOINED, joined);
