import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { say } from "../../host/words/page.ts";
import "../panels/class/class-import.ts";
import "../panels/class/class-pupils.ts";
import "../panels/class/league/league-panel.ts";
import { ClassPanel } from "../panels/class/panel.ts";
import "../panels/class/put-away.ts";
import "../panels/class/reports/reports-panel.ts";
import "../panels/honours/champions-roll.ts";
import { go, place } from "../ui/place.ts";
import { classChips, tabs, tabStyles } from "./controls.ts";

const TABS = {
  register: "class",
  teams: "class/teams",
  league: "class/league",
  reports: "class/reports",
};

/** Everything about one class: who is here, its teams, its leagues and its reports. */
@customElement("class-screen")
export class ClassScreen extends ClassPanel {
  static override styles = [ClassPanel.styles, tabStyles];
  static override redrawOn = [...ClassPanel.redrawOn, "hashchange"];

  private panel(at: string) {
    const { group } = this;
    // Games that were played without a class have reports too.
    if (at === TABS.reports) return html`<reports-panel></reports-panel>`;
    const newYear = at === "class/year";
    if (!group || at === "class/new" || at === "class/add" || newYear) {
      const into = at === "class/new" ? undefined : group;
      const finished = () => go("class", true);
      return keyed(
        `${into?.id} ${newYear}`,
        html`<class-import
          .into=${into}
          .newYear=${newYear && !!into}
          @finished=${finished}
        ></class-import>`,
      );
    }
    if (at === TABS.teams) return keyed(group.id, html`<class-teams></class-teams>`);
    if (at === TABS.league)
      return keyed(group.id, html`<league-panel></league-panel><champions-roll></champions-roll>`);
    return keyed(group.id, html`<class-register></class-register>`);
  }

  protected override render() {
    const { group, classes } = this;
    if (!this.parts.school) return nothing;
    const offered = Object.entries(TABS).filter(([name]) => group || /register|reports/.test(name));
    const all = offered.map(([name, to]) => [to, say(`class.tab.${name}`)] as const);
    const at = place();
    const current = all.some(([to]) => to === at) ? at : TABS.register;
    return html`<h1 class="spoken">${say("console.screen.class")}</h1>
      ${group ? classChips(classes, group, "class") : nothing}
      ${tabs(say("console.screen.class"), all, current)} ${this.panel(at)}
      ${at === TABS.register && this.parts.school.putAway.length > 0 ? html`<put-away></put-away>` : nothing}`;
  }
}
