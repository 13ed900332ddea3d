import type { CheckView, GuideView, Holder } from "../protocol/buzzers.ts";
import { isSameHand } from "../protocol/inputs.ts";

/** "Table 1, press your buzzer": asks each team and then the teacher, or each child, in turn. */
interface Guide extends Omit<GuideView, "done"> {
  asked: Holder[];
  /** Null for an owner who was skipped. */
  answers: Map<Holder, string | null>;
}

/** A spell in which presses are counted and given away, and never reach a game. */
export class ButtonCheck {
  /** Who is to have the next button that is pressed. */
  offeredTo: Holder | null = null;
  /** When that offer was made. */
  offeredAt = 0;
  private guide: Guide | null = null;
  private readonly presses = new Map<string, number>();

  constructor(private readonly now: () => number) {}

  get isGuided(): boolean {
    return this.guide !== null;
  }

  get view(): CheckView {
    const { offeredTo } = this;
    if (!this.guide) return { offeredTo, guide: null };
    const { teams, taken, answers } = this.guide;
    const done = [...answers].flatMap(([owner, button]) => (button ? [owner] : []));
    return { offeredTo, guide: { teams, taken, done } };
  }

  pressesOf(button: string): number {
    return this.presses.get(button) ?? 0;
  }

  count(button: string): void {
    this.presses.set(button, this.pressesOf(button) + 1);
  }

  startGuide(teams: number, asked: Holder[]): void {
    this.guide = { teams, asked, taken: null, answers: new Map() };
    this.askNext();
  }

  /** In a guided pass this asks an owner again, and an offer to nobody ends the pass. */
  offer(owner: Holder | null): void {
    [this.offeredTo, this.offeredAt] = [owner, this.now()];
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
    this.askNext();
  }

  private askNext(): void {
    const { guide } = this;
    this.offeredTo = guide?.asked.find((owner) => !guide.answers.has(owner)) ?? null;
    this.offeredAt = this.now();
  }
}
