// Files in and out of the browser.

import { button, element } from "./dom.js";
import { fault } from "./faults.js";
import { say, setup } from "../state/setup.js";

/** A call takes only so many arguments. */
const BYTES_AT_A_TIME = 8192;

/** How long a browser may still be reading a download, in milliseconds. */
const SAVING_TIME = 60_000;

/** By a file's ending. */
const MEDIA_TYPES = new Map([
  ["csv", "text/csv;charset=utf-8"],
  ["html", "text/html;charset=utf-8"],
  ["pdf", "application/pdf"],
  ["xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
  ["zip", "application/zip"],
]);

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_A_TIME) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_A_TIME));
  }
  return btoa(binary);
}

/** @param {string} text */
export function textInBase64(text) {
  return toBase64(new TextEncoder().encode(text));
}

/** @param {string} data */
function fromBase64(data) {
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Its bytes in base64, and not its text: only the maker can tell the encoding.
 * @param {Blob} file
 * @returns {Promise<Reply<string>>}
 */
export async function readFile(file) {
  if (file.size > setup.limits.upload) {
    const megabytes = Math.floor(setup.limits.upload / 2 ** 20);
    return { problems: [fault(say("file-over-limit", { megabytes }))] };
  }

  try {
    return { value: toBase64(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return { problems: [fault(say("file-unreadable"))] };
  }
}

/**
 * In place of the browser's file control, which speaks the browser's language and not the page's.
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @param {(files: File[]) => void} take
 */
function chooser(label, attributes, take) {
  const input = element("input", { type: "file", hidden: "", ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // So that the same file, once corrected, can be chosen again.
    input.value = "";
    if (files.length) take(files);
  });

  return element("span", {}, button(label, () => input.click()), input);
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => void} take
 */
export function fileButton(label, accept, take) {
  return chooser(label, { accept }, ([file]) => take(file));
}

/**
 * For several files at once, of any sort.
 * @param {string} label
 * @param {(files: File[]) => void} take
 */
export function filesButton(label, take) {
  return chooser(label, { multiple: "" }, take);
}

/**
 * @param {string} fileName
 * @param {Blob} content
 */
export function downloadLink(fileName, content) {
  return element("a", { href: URL.createObjectURL(content), download: fileName }, fileName);
}

/** @param {HTMLAnchorElement} link */
export function releaseLink(link) {
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_TIME);
}

/**
 * @param {string} fileName
 * @param {Blob} content
 */
export function saveFile(fileName, content) {
  const link = downloadLink(fileName, content);
  link.click();
  releaseLink(link);
}

/** @param {string} data In base64. */
export function pdfFile(data) {
  return new Blob([fromBase64(data)], { type: "application/pdf" });
}

/** @param {string} svg */
export function svgFile(svg) {
  return new Blob([svg], { type: "image/svg+xml" });
}

/**
 * @param {string} name Its ending says what it is.
 * @param {string} data In base64.
 */
export function madeFile(name, data) {
  const type = MEDIA_TYPES.get(name.split(".").at(-1) ?? "");
  return new Blob([fromBase64(data)], { type });
}
