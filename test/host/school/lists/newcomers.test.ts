import { expect, test } from "vitest";
import { emptyClass, enrol } from "../../../../host/school/enrol.ts";
import { alsoKnownAs } from "../../../../host/school/lists/newcomers.ts";

/** A class after some steps: a list of names, a list with its own spellings, or a renaming. */
async function after(...steps) {
  let group = emptyClass("4b");
  const classes = { put: async (changed) => void (group = changed) };
  for (const step of steps) {
    if (!step.rename) await enrol(classes, group, step.names ?? step, step.listedAs);
    else {
      const at = group.pupils.findIndex(({ name }) => name === step.rename);
      group.pupils[at] = alsoKnownAs(group.id, { ...group.pupils[at], name: step.to }, step.rename);
    }
  }
  return group.pupils.map(({ name }) => name);
}

const samuel = { rename: "Sam", to: "Samuel" };

test.each([
  [
    "capitals and apostrophes",
    [
      ["Sam", "Al O'Day"],
      ["AL O’DAY", "Sam", "Sam", "Bo"],
    ],
    ["Sam", "Al O'Day", "Sam", "Bo"],
  ],
  ["an accent, which is another name", [["Hà"], ["Hạ"]], ["Hà", "Hạ"]],
  ["a renaming", [["Sam"], samuel, ["Sam", "Bo"]], ["Samuel", "Bo"]],
  [
    "two renamings",
    [["Sam"], samuel, { rename: "Samuel", to: "Sammy" }, ["Sam"], ["Samuel"]],
    ["Sammy"],
  ],
  ["a list that has caught up", [["Sam"], samuel, ["Samuel"]], ["Samuel"]],
  ["a newcomer with the new name", [["Sam"], samuel, ["Samuel", "Sam"]], ["Samuel", "Samuel"]],
  [
    "one of two namesakes renamed",
    [["Sam", "Sam"], samuel, ["Sam", "Sam"], ["Samuel", "Sam"]],
    ["Samuel", "Sam"],
  ],
  [
    "a correction in the preview",
    [{ names: ["Bo Li"], listedAs: ["LI Bo"] }, ["LI Bo"]],
    ["Bo Li"],
  ],
  [
    "a name corrected to a pupil's",
    [["Bo Li"], { names: ["Bo Li"], listedAs: ["LI Bo"] }, ["LI Bo"]],
    ["Bo Li"],
  ],
])("loading again adds only newcomers, with %s", async (_, steps, names) => {
  expect(await after(...steps)).toEqual(names);
});
