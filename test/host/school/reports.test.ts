import { expect, test } from "vitest";
import { memoryEngine } from "../../support/memory-engine.ts";

test("the players' CSV has a row for every pupil, with answers or without", async () => {
  const { teacher, post } = await memoryEngine();
  const { classId } = await teacher.ask("class.add", { name: "5B", names: ["Ada", "Bo", "Cy"] });
  const rows = async (more = {}) => {
    const { file } = await post(
      "/api/report",
      JSON.stringify({ classId, table: "players", ...more }),
    );
    return file.trim().split("\r\n").slice(1);
  };
  expect(await rows()).toEqual(["Ada,0,0,0,0,,,", "Bo,0,0,0,0,,,", "Cy,0,0,0,0,,,"]);
  const [, bo] = teacher.parts.school.classes[0].pupils;
  expect(await rows({ pupils: [bo.id] })).toEqual(["Bo,0,0,0,0,,,"]);
});
