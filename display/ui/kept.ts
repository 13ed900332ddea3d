/** What the teacher has typed or chosen and not yet saved. It outlasts a reload, but not the tab. */
export class Kept<Value> {
  private readonly key: string;
  private readonly otherwise: Value;

  constructor(name: string, otherwise: Value) {
    this.key = `tribulation.${name}`;
    this.otherwise = otherwise;
  }

  get value(): Value {
    const text = sessionStorage.getItem(this.key);
    return text === null ? this.otherwise : (JSON.parse(text) as Value);
  }

  set value(value: Value) {
    if (value === undefined || value === this.otherwise) this.forget();
    else sessionStorage.setItem(this.key, JSON.stringify(value));
  }

  forget(): void {
    sessionStorage.removeItem(this.key);
  }
}

/** Runs work on this device's storage, which a school may forbid. Then it gives undefined. */
export function ifAllowed<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
