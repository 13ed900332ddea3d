import { describe, expect, test } from "vitest";
import { threads } from "../../../host/node/threads.ts";
import { inPieces, jobRunner } from "../../../host/ports/jobs.ts";
import { refuse, Refusal } from "../../../host/rules/refusal.ts";
import { bytesOf } from "../../../host/store/bytes.ts";
import { memoryBackground, MemoryClock } from "../../support/memory-ports.ts";

/** `started` has each thread's listener, and whether it is still open. */
function runnerOn(background) {
  const [clock, started] = [new MemoryClock(), []];
  function start(name, listener) {
    const thread = background.start(name, listener);
    const seen = { listener, isOpen: true };
    started.push(seen);
    return { send: thread.send, close: () => ((seen.isOpen = false), thread.close()) };
  }
  return { clock, started, run: jobRunner({ start }, clock) };
}

const LIST = [bytesOf("Ada Lovelace\nAlan Turing\n"), {}];

describe.each([
  ["Node's threads", threads],
  ["the port in memory", memoryBackground],
])("on %s", (_, background) => {
  test("jobs share one thread, which ends only once it is idle", async () => {
    const { clock, started, run } = runnerOn(background);
    expect(started).toEqual([]);
    const slow = run("zipBackup", ["bests.json"], async () => {
      await run("previewClassList", LIST);
      await clock.pass(60_000);
      return [["bests.json", bytesOf("{}")]];
    });
    const files = [];
    await run("unzipBackup", await slow, (news) => files.push(...(news.files ?? [])));
    expect(files).toEqual([["bests.json", bytesOf("{}")]]);
    expect(started).toMatchObject([{ isOpen: true }]);
    await clock.pass(60_000);
    expect((await run("previewClassList", LIST)).entries).toHaveLength(2);
    expect(started).toMatchObject([{ isOpen: false }, { isOpen: true }]);
    await clock.pass(60_000);
  });

  test("a refusal or a fault on either side ends that job alone", async () => {
    const { clock, started, run } = runnerOn(background);
    const theirs = await run("unzipBackup", bytesOf("no zip"), () => {}).catch((error) => error);
    expect(theirs).toBeInstanceOf(Refusal);
    expect(theirs).toMatchObject({ reason: "not-a-backup", phrase: { code: "not-a-backup.file" } });
    const ours = run("zipBackup", ["bests.json"], () => refuse("unreadable.cause"));
    await expect(ours).rejects.toMatchObject({ reason: "unreadable" });
    await expect(run("report", null, inPieces([]))).rejects.toMatchObject({ name: "TypeError" });
    expect((await run("previewClassList", LIST)).entries).toHaveLength(2);
    expect(started).toHaveLength(1);
    await clock.pass(60_000);
  });
});

test("a thread that is lost fails its jobs, and the next job has a new one", async () => {
  const { started, run } = runnerOn(memoryBackground);
  const waiting = run("zipBackup", ["bests.json"], () => new Promise(() => {}));
  started[0].listener.failed(new Error("Out of memory"));
  await expect(waiting).rejects.toThrow("Out of memory");
  expect((await run("previewClassList", LIST)).entries).toHaveLength(2);
  expect(started).toHaveLength(2);
});
