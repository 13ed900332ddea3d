import { expect, test } from "vitest";
import { socketFor, storageError } from "../../../host/node/file-storage.ts";

test.each([
  ["win32", "EPERM", "rename", "busy"],
  ["win32", "EACCES", "unlink", "busy"],
  ["win32", "EBUSY", "open", "busy"],
  ["win32", "EPERM", "open", "permission"],
  ["linux", "EPERM", "rename", "permission"],
])("on %s, %s from %s means %s", (platform, code, syscall, why) => {
  expect(storageError(Object.assign(new Error(code), { code, syscall }), platform).why).toBe(why);
});

test("two spellings of a folder share a lock on Windows, and only there", () => {
  expect(socketFor("c:\\x", "win32")).toBe(socketFor("C:\\X", "win32"));
  expect(socketFor("c:\\x", "win32")).not.toBe(socketFor("c:\\y", "win32"));
  expect(socketFor("/x", "linux")).not.toBe(socketFor("/X", "linux"));
});
