// Checking an answer in the pupils' edition, which holds only digests of the right ones.

import { say } from "../base/dom.js";

/**
 * The same as `digest` in `src/document/seal.rs`. A seal's text is all ASCII.
 * @param {string} text
 */
export function sealDigest(text) {
  let state = 0xcbf29ce484222325n;
  for (const character of text) {
    state = BigInt.asUintN(64, (state ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
    state ^= state >> 29n;
  }
  return state.toString(16).padStart(16, "0");
}

/**
 * A digest tells only whether an answer is wholly right.
 * @param {Seal} seal
 * @param {number[]} answer
 */
export function sealedFault(seal, answer) {
  return seal.digests.includes(sealDigest(`${seal.salt}:${answer.join(",")}`)) ? null : say("fault-wrong");
}
