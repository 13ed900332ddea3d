import type { GuideView, Owner } from "../protocol/buzzers.ts";
import { isSameHand } from "../protocol/inputs.ts";
import { range } from "../rules/lists.ts";

/** "Table 1, press your buzzer": asks each team in turn, and then the teacher for her own. */
class Guide {
  /** Whose the last button was, if it had been given out already. */
  taken: Owner | null = null;
  readonly teams: number;
  /** Null for an owner who was skipped. */
  readonly answers = new Map<Owner, string | null>();

  constructor(teams: number) {
    this.teams = teams;
  }

  get owners(): Owner[] {
    return [...range(0, this.teams - 1), "reveal"];
  }

  get next(): Owner | null {
    return this.owners.find((owner) => !this.answers.has(owner)) ?? null;
  }
}

/** A spell in which presses are counted and given away, and never reach a game. */
export class ButtonCheck {
  /** Who is to have the next button that is pressed. */
  offeredTo: Owner | null = null;
  private guide: Guide | null = null;
  private readonly presses = new Map<string, number>();

  get isGuided(): boolean {
    return this.guide !== null;
  }

  get guideView(): GuideView | null {
    if (!this.guide) return null;
    const { teams, taken, answers } = this.guide;
    return {
      teams,
      taken,
      done: [...answers].flatMap(([owner, button]) => (button ? [owner] : [])),
    };
  }

  pressesOf(button: string): number {
    return this.presses.get(button) ?? 0;
  }

  count(button: string): void {
    this.presses.set(button, this.pressesOf(button) + 1);
  }

  startGuide(teams: number): void {
    this.guide = new Guide(teams);
    this.offeredTo = this.guide.next;
  }

  /** In a guided pass this asks an owner again, and an offer to nobody ends the pass. */
  offer(owner: Owner | null): void {
    this.offeredTo = owner;
    if (owner === null) this.guide = null;
    else if (this.guide) {
      this.guide.answers.delete(owner);
      this.guide.taken = null;
    }
  }

  /** Whether a button is still to be had. Children press theirs again and again. */
  isFree(button: string): boolean {
    if (!this.guide) return true;
    const [holder = null] =
      [...this.guide.answers].find(([, given]) => given && isSameHand(given, button)) ?? [];
    this.guide.taken = holder;
    return holder === null;
  }

  /** The owner who was asked has been given this button, or is skipped. */
  answered(button: string | null): void {
    const { guide, offeredTo } = this;
    if (guide && offeredTo !== null) {
      guide.answers.set(offeredTo, button);
      guide.taken = null;
    }
    this.offeredTo = guide?.next ?? null;
  }
}
