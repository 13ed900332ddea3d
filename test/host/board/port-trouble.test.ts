import { expect, test } from "vitest";
import { portTrouble } from "../../../host/board/find-boards.ts";
import { serialError } from "../../../host/node/serial.ts";
import { say } from "../../../host/words/english.ts";

test.each([
  ["linux", "Error: No such file or directory, cannot open PORT", "missing", /Plug the board in/],
  ["win32", "Opening PORT: File not found", "missing", /Plug the board in/],
  ["linux", "Error: Permission denied, cannot open PORT", "permission", /dialout/],
  ["darwin", "Error: Operation not permitted, cannot open PORT", "permission", /Privacy/],
  ["linux", "Error Resource temporarily unavailable Cannot lock port", "busy", /ModemManager/],
  ["darwin", "Error: Resource busy, cannot open PORT", "busy", /serial monitor/],
  ["win32", "Opening PORT: Access denied", "busy", /serial monitor/],
  ["linux", "Error: Is a directory, cannot open PORT", "not-serial", /doctor/],
  [
    "win32",
    "Open (SetCommState): Unknown error code 31",
    "driver",
    /code 31.*CH340.*Unplug.*3\.5\.2019\.1/,
  ],
  ["win32", "Opening PORT: Unknown error code 31", "driver", /CH340/],
  ["win32", "Open (SetCommState): Unknown error code 87", "unknown", /code 87.*Unplug/],
])("on %s, %s", (platform, said, reason, cure) => {
  const trouble = portTrouble("PORT", serialError("PORT", new Error(said), platform));
  expect(trouble).toMatchObject({ reason, said });
  expect(say(trouble.phrase)).toMatch(cure);
  expect(say(trouble.phrase)).toContain("PORT");
});
