import { strToU8, zipSync } from "fflate";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

const stylesWith = (formats) =>
  `<styleSheet xmlns="${MAIN}"><numFmts>${formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${`${code}`.replaceAll('"', "&quot;")}"/>`).join("")}</numFmts><fonts><font/><font><b/></font><font><strike/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/><xf fontId="2"/>${formats.map((code, at) => `<xf fontId="0" numFmtId="${typeof code === "number" ? code : 164 + at}"/>`).join("")}</cellXfs></styleSheet>`;

/**
 * An xlsx file laid out as Excel saves one, from `{sheetName: rows}`. A string is raw sheet XML.
 * In place of rows a sheet may be `{rows, hidden, active, hiddenColumns, merged}`, or have
 * `hiddenRows`, `boldRows` or `crossedRows`; rows and columns count from 1. `richStrings` are
 * the first shared strings, as raw XML. `formats` are number formats, each a pattern or a built-in
 * one's id, which are styles 3 and up.
 */
export function workbook(given, richStrings: string[] = [], formats = []) {
  const sheets = Object.entries(given).map(([name, sheet]) => ({
    name,
    ...(sheet.rows ? sheet : { rows: sheet }),
  }));
  const strings = [...richStrings];
  const cell = (value, column, row, style) => {
    const place = `r="${String.fromCharCode(65 + column)}${row + 1}" s="${style}"`;
    if (typeof value === "number") return `<c ${place}><v>${value}</v></c>`;
    return value
      ? `<c ${place} t="s"><v>${strings.push(`<t>${escaped(value)}</t>`) - 1}</v></c>`
      : "";
  };
  const rowsXml = ({ rows, hiddenRows = [], boldRows = [], crossedRows = [] }) =>
    rows
      .map((cells, at) => {
        const style = crossedRows.includes(at + 1) ? 2 : Number(boldRows.includes(at + 1));
        const hidden = Number(hiddenRows.includes(at + 1));
        return `<row r="${at + 1}" hidden="${hidden}">${cells.map((v, c) => cell(v, c, at, style)).join("")}</row>`;
      })
      .join("");
  const each = (write) => sheets.map(write).join("");
  const activeTab = Math.max(
    sheets.findIndex(({ active }) => active),
    0,
  );
  const files = {
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><bookViews><workbookView activeTab="${activeTab}"/></bookViews><sheets>${each(({ name, hidden }, at) => `<sheet name="${name}" state="${hidden ? "hidden" : "visible"}" sheetId="${at + 1}" r:id="rId${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, at) => `<Relationship Id="rId${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}<Relationship Id="s" Type="${RELATION}/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="t" Type="${RELATION}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": stylesWith(formats),
  };
  for (const [at, sheet] of sheets.entries()) {
    const { rows, hiddenColumns = [], merged = [] } = sheet;
    const columns = hiddenColumns.map((n) => `<col min="${n}" max="${n}" hidden="1"/>`).join("");
    const merges = merged.map((cells) => `<mergeCell ref="${cells}"/>`).join("");
    files[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet xmlns="${MAIN}"><cols>${columns}</cols><sheetData>${typeof rows === "string" ? rows : rowsXml(sheet)}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
  }
  files["xl/sharedStrings.xml"] =
    `<sst xmlns="${MAIN}">${strings.map((xml) => `<si>${xml}</si>`).join("")}</sst>`;
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
