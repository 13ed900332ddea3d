// Long jobs: functions of plain data that run on another thread, and are called as if they did not.
import type { Phrase } from "../rules/phrase.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Background, Task, Thread } from "./background.ts";
import type { Clock } from "./clock.ts";

/** One report follows another, but an idle show should not pay for the thread's memory. */
const IDLE_MS = 5000;

/**
 * Copying a message holds up the thread that runs the race, so what is large crosses in pieces. A
 * job fetches them, hands them over or tells its progress through `back`, one call at a time.
 */
export type Back<Said, Reply = unknown> = (said: Said) => Reply | Promise<Reply>;

type Table = Record<string, (input: never, back: never) => unknown>;

export type RunJob<Jobs extends Table> = <Name extends keyof Jobs & string>(
  name: Name,
  ...given: Parameters<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

type Order = { id: number } & ({ name: string; input: unknown } | { reply: unknown });
type Ending = { result: unknown } | { refused: Phrase } | { fault: unknown };
type News = { id: number } & ({ said: unknown } | Ending);

/** The thread's side. Its table is loaded only once it is wanted. */
export function jobsTask(load: () => Promise<{ JOBS: Table }>): Task<Order, News> {
  return (send) => {
    const waiting = new Map<number, (reply: unknown) => void>();
    return async ({ id, ...order }) => {
      if ("reply" in order) return waiting.get(id)?.(order.reply);
      const back = (said: unknown) =>
        new Promise((resolve) => {
          waiting.set(id, resolve);
          send({ id, said });
        });
      try {
        const job = (await load()).JOBS[order.name];
        send({ id, result: await job?.(order.input as never, back as never) });
      } catch (fault) {
        // A copy of an error keeps only its message and stack.
        if (fault instanceof Refusal) send({ id, refused: fault.phrase });
        else send({ id, fault });
      }
      waiting.delete(id);
    };
  };
}

/** The caller's side. The first job starts the thread, and it ends once it is idle. */
export function jobRunner<Jobs extends Table>(background: Background, clock: Clock): RunJob<Jobs> {
  const calls = new Map<number, (news: News) => void>();
  let thread: Thread<Order> | null = null;
  let lastId = 0;
  let cancelEnd = () => {};

  function end(): void {
    void thread?.close();
    thread = null;
  }

  function run(name: string, input: unknown, back?: Back<unknown>): Promise<unknown> {
    const id = ++lastId;
    cancelEnd();
    return new Promise((resolve, reject) => {
      const line = (thread ??= background.start<Order, News>("jobs", {
        message: (news) => calls.get(news.id)?.(news),
        failed(fault) {
          thread = null;
          for (const [id, hear] of calls) hear({ id, fault });
        },
      }));
      const answer = async (said: unknown) => line.send({ id, reply: await back?.(said) });
      calls.set(id, (news) => {
        if ("said" in news) answer(news.said).catch(reject);
        else if ("result" in news) resolve(news.result);
        else if ("fault" in news) reject(news.fault);
        else reject(new Refusal(news.refused));
      });
      line.send({ id, name, input });
    }).finally(() => {
      calls.delete(id);
      if (calls.size === 0) cancelEnd = clock.after(IDLE_MS, end);
    });
  }
  return run as RunJob<Jobs>;
}

/** Each piece waits for both threads to be given a turn, so one item at a time would be slow. */
export function* piecesOf<Item>(items: readonly Item[], size = 100): Generator<Item[], void> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

/** A `back` that hands a long list to a job, which takes it with `allPieces`. */
export function inPieces<Item>(items: readonly Item[]): Back<void, Item[] | void> {
  const pieces = piecesOf(items);
  return () => pieces.next().value;
}

export async function allPieces<Item>(next: Back<void, Item[] | void>): Promise<Item[]> {
  const items: Item[] = [];
  for (let piece; (piece = await next());) items.push(...piece);
  return items;
}
