import { strToU8, zipSync } from "fflate";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/** An xlsx file laid out as Excel saves one, from `{sheetName: rows}`. A string is raw sheet XML. */
export function workbook(sheets) {
  const strings = [];
  const cell = (value, column, row) => {
    const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (typeof value === "number") return `<c ${place}><v>${value}</v></c>`;
    return value ? `<c ${place} t="s"><v>${strings.push(value) - 1}</v></c>` : "";
  };
  const rowsXml = (rows) =>
    rows
      .map(
        (cells, at) => `<row r="${at + 1}">${cells.map((v, c) => cell(v, c, at)).join("")}</row>`,
      )
      .join("");
  const each = (write) => Object.keys(sheets).map(write).join("");
  const files = {
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, at) => `<Relationship Id="rId${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}<Relationship Id="s" Type="${RELATION}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
  };
  for (const [at, rows] of Object.values(sheets).entries())
    files[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet xmlns="${MAIN}"><sheetData>${typeof rows === "string" ? rows : rowsXml(rows)}</sheetData></worksheet>`;
  files["xl/sharedStrings.xml"] =
    `<sst xmlns="${MAIN}">${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`;
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
