// A stand-in for a learning platform: a page with scorm-again's SCORM 1.2 run-time, and the package in a frame.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { startHost } from "./host.js";
import { scratchFolder } from "./program.js";

/** The texts of a zip's files, by name. */
export function unzip(zip) {
  const files = {};
  const end = zip.lastIndexOf("PK\x05\x06");
  let entry = zip.readUInt32LE(end + 16);

  for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((at) => zip.readUInt16LE(entry + at));
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const bytes = zip.subarray(start, start + zip.readUInt32LE(entry + 20));

    const name = zip.toString("utf8", entry + 46, entry + 46 + nameLength);
    files[name] = String(zip.readUInt16LE(entry + 10) === 0 ? bytes : inflateRawSync(bytes));
    entry += 46 + nameLength + extraLength + commentLength;
  }
  return files;
}

export function packageOf(set) {
  return unzip(readFileSync(join(set.folder, "homework-scorm.zip")));
}

/** Serves each set's package as `NAME.html`, beside the platform's own page. */
export function startPlatform(sets) {
  const folder = scratchFolder();
  const page = (body) => `<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,"><body style="margin:0">${body}`;

  for (const [name, set] of Object.entries(sets)) writeFileSync(join(folder, `${name}.html`), packageOf(set)["index.html"]);
  writeFileSync(join(folder, "run-time.js"), readFileSync(new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url)));
  writeFileSync(join(folder, "index.html"), page('<script src="run-time.js"></script>'));
  writeFileSync(join(folder, "404.html"), page(""));
  return startHost(folder, "/");
}

/** Runs in the platform's page. `record` has each call, each breach of the standard, and what was last committed. */
function offerApi(cmi) {
  const runTime = new window.Scorm12API({ autocommit: false, logLevel: 5 });
  runTime.loadFromJSON(cmi);
  window.record = { calls: [], faults: [], cmi, refused: [] };
  window.API = {};

  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[name] = (...values) => {
      const { record } = window;
      record.calls.push(name);
      if (record.refused.includes(name)) return "false";

      const answer = runTime[name](...values);
      const { suspend_data, comments, core } = JSON.parse(JSON.stringify(runTime.cmi));
      if (runTime.LMSGetLastError() !== "0") record.faults.push(`${name}(${values}): error ${runTime.LMSGetLastError()}`);
      if (values.some((value) => typeof value !== "string")) record.faults.push(`${name}(${values}): not a string`);
      // The run-time lets more through than the standard does.
      if (suspend_data.length > 4096 || comments.length > 4096) record.faults.push(`${name}(${values[0]}): too long`);

      if (name === "LMSCommit") record.cmi = { suspend_data, comments, core };
      return answer;
    };
  }
}

export function learner(id, name = `Pupil, ${id}`) {
  return { core: { student_id: id, student_name: name } };
}

/** Opens the platform's page for a learner, with what it holds of them. */
export async function logIn(page, host, { suspend_data = "", comments = "", core }) {
  const { student_id, student_name, lesson_status, lesson_mode, score } = core;
  await page.goto(host.root);
  await page.evaluate(offerApi, { suspend_data, comments, core: { student_id, student_name, lesson_status, lesson_mode, score } });
}

/** Puts a page in a frame of another, and returns that frame. */
export async function addFrame(parent, attributes) {
  const element = await parent.evaluateHandle(async (attributes) => {
    const frame = Object.assign(document.createElement("iframe"), { title: "Homework", style: "border:0;width:100%;height:95vh" }, attributes);
    await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
    return frame;
  }, attributes);
  return element.contentFrame();
}

export function recordOf(page) {
  return page.evaluate(() => window.record);
}
