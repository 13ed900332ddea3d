import { connect } from "../client/connected-element.ts";
import "./projector-page.ts";

connect({ role: "projector" });
document.body.append(document.createElement("projector-page"));
