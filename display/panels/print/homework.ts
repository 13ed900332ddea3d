import { isPrintable, type Parts, type PrintOrderInput } from "../../../host/protocol/index.ts";
import type { Settings, Variant } from "../../../host/protocol/index.ts";
import type { Connection } from "../../client/connection.ts";

type HomeworkOrder = Omit<Extract<PrintOrderInput, { what: "homework" }>, "what" | "paper">;

const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/.test(navigator.language);

export const paperOf = ({ preferences }: Partial<Parts>) =>
  preferences?.paper ?? (USES_LETTER ? "letter" : "a4");

export const variantIn = ({
  edition,
  focusTables,
  inOrder,
  brackets,
  four,
}: Settings): Variant => ({
  edition,
  focusTables,
  inOrder,
  brackets,
  four,
});

const PICTURE = { height: 84, widest: 1300, font: "48px Lexend, system-ui, sans-serif" };

/** The browser has the fonts, and knows how each script joins up and which way it runs. */
async function pictureOf(name: string): Promise<string | undefined> {
  await document.fonts.load(PICTURE.font, name).catch(() => undefined);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.font = PICTURE.font;
  canvas.width = Math.min(PICTURE.widest, Math.ceil(pen.measureText(name).width)) + 8;
  canvas.height = PICTURE.height;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // Resizing a canvas resets its font.
  pen.font = PICTURE.font;
  pen.fillStyle = "black";
  pen.fillText(name, 4, PICTURE.height * 0.78, PICTURE.widest);
  return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
}

/** A sheet at each level or, with `pupils`, one for each child. */
export async function downloadHomework(
  connection: Connection,
  order: HomeworkOrder,
): Promise<void> {
  const pupils = await Promise.all(
    (order.pupils ?? []).map(async (pupil) =>
      isPrintable(pupil.name) ? pupil : { ...pupil, picture: await pictureOf(pupil.name) },
    ),
  );
  const whole = { ...order, pupils: order.pupils && pupils, paper: paperOf(connection.parts) };
  await connection.download("/api/print", JSON.stringify({ what: "homework", ...whole }));
}
