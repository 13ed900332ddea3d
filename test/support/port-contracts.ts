// What each port promises. Every implementation is put through the same checks, in a browser too,
// so these use nothing from Node or vitest: each check is given the port and `same(actual, wanted)`.
import { bytesOf, textOf } from "../../host/store/bytes.ts";

const whyOf = (work) =>
  work.then(
    () => "no failure",
    (error) => error.why,
  );

export const storageContract = {
  async "what is not there is empty, null or already removed"(storage, same) {
    same(
      [await storage.list("games"), await storage.read("a"), await storage.stat("a")],
      [[], null, null],
    );
    await storage.remove("games/a");
    same(storage.nameOf("games/a").endsWith("a"), true);
  },

  async "a file is made with its folder, replaced whole, listed and removed"(storage, same) {
    await storage.replace("games/a", bytesOf("a longer one"));
    await storage.replace("games/a", bytesOf("Zoë"));
    await storage.replace("b", new Uint8Array([0, 255]));
    same(textOf(await storage.read("games/a")), "Zoë");
    same([...(await storage.read("b"))], [0, 255]);
    same(
      [
        [...(await storage.list(""))].sort((a, b) => a.localeCompare(b)),
        await storage.list("games"),
      ],
      [["b", "games"], ["a"]],
    );
    await storage.remove("games/a");
    same([await storage.read("games/a"), await storage.list("games")], [null, []]);
  },

  async "many files are made at once, and leave no drafts"(storage, same) {
    const files = Array.from({ length: 120 }, (_, at) => [`${at % 2}/${at}`, bytesOf(`é${at}`)]);
    // A storage need not have a way of its own.
    if (storage.replaceAll) await storage.replaceAll(files);
    else for (const file of files) await storage.replace(...file);
    same([(await storage.list("0")).length, (await storage.list("1")).length], [60, 60]);
    same([textOf(await storage.read("1/119")), (await storage.stat("0/0")).size], ["é119", 3]);
  },

  async "appends land in order, and the end can be read alone"(storage, same) {
    await storage.replace("j", bytesOf("one "));
    await storage.append("j", bytesOf("two "), { size: 4, flush: false });
    await storage.append("j", bytesOf("three"), { size: 8, flush: true });
    const read = async (lastBytes?) => textOf(await storage.read("j", lastBytes));
    same(
      [await read(), await read(7), await read(99)],
      ["one two three", "o three", "one two three"],
    );
    same((await storage.stat("j")).size, 13);
  },

  async "an append to a file that has changed or gone adds nothing"(storage, same) {
    await storage.replace("j", bytesOf("one"));
    const append = (path, size) => whyOf(storage.append(path, bytesOf("!"), { size, flush: true }));
    same(
      [await append("j", 2), await append("j", 4), await append("gone", 0)],
      ["changed", "changed", "changed"],
    );
    same([textOf(await storage.read("j")), await storage.read("gone")], ["one", null]);
  },

  async "a file's time is the calendar's"(storage, same) {
    await storage.replace("j", bytesOf("one"));
    same(Math.abs((await storage.stat("j")).changedAt - Date.now()) < 3_600_000, true);
  },
};

/** `run(work)` lets time pass until the work is done. */
export const clockContract = {
  async "timers fire in order, on time by its own clock, unless cancelled"({ clock, run }, same) {
    const [fired, start] = [[], clock.now()];
    clock.after(5, () => fired.push("soon"));
    clock.after(6, () => fired.push("cancelled"))();
    clock.after(-1, () => fired.push("overdue"));
    same(fired, []);
    await run(new Promise((resolve) => clock.after(200, resolve)));
    // Which of two timers that are both overdue goes first is not promised.
    same([fired.includes("soon"), fired.includes("overdue"), fired.length], [true, true, 2]);
    same(clock.now() - start > 100, true);
  },

  async "it rests, and knows the date"({ clock }, same) {
    await clock.rest();
    same(Math.abs(clock.date().getTime() - Date.now()) < 3_600_000, true);
  },
};

export const backgroundContract = {
  async "a task's answer comes back"(background, same) {
    let thread;
    const pdf = await new Promise<Uint8Array>((message, failed) => {
      thread = background.start("print", { message, failed });
      thread.send({ what: "mats", paper: "a4", theme: "regular" });
    });
    await thread.close();
    same(textOf(pdf.subarray(0, 5)), "%PDF-");
  },

  async "a task that throws is reported"(background, same) {
    let thread;
    const outcome = await new Promise((resolve) => {
      thread = background.start("print", {
        message: () => resolve("answered"),
        failed: () => resolve("failed"),
      });
      thread.send({ what: "mats", paper: "a4", theme: "no such theme" });
    });
    await thread.close();
    same(outcome, "failed");
  },
};

/** Given the port, the teacher's `key`, a page's `transport()` once it is open, and `post(path, text)`. */
export const clientsContract = {
  async "messages pass both ways in order, and a page's leaving is heard"(
    { clients, transport, key },
    same,
  ) {
    const [heard, answered] = [[], []];
    let connection, left;
    const hasLeft = new Promise((resolve) => (left = resolve));
    await clients.open({
      connect(given) {
        connection = given;
        const message = ({ text }) => heard.push(text) && connection.send(text);
        return { message, alive() {}, closed: left };
      },
    });
    const channel = transport().open({
      opened: () => ["Zoë", 2, 3].forEach((n) => channel.send({ n })),
      received: ({ n }) => answered.push(n) === 3 && channel.close(),
      closed() {},
    });
    await hasLeft;
    same([heard[0], answered], ['{"n":"Zoë"}', ["Zoë", 2, 3]]);
    same([connection.isLocal, connection.isTeacherKey(key)], [true, true]);
  },

  async "a page that is turned away hears why first"({ clients, transport }, same) {
    await clients.open({
      connect: (connection) => ({
        message() {
          connection.send('{"type":"refused"}');
          connection.close(4403);
        },
        alive() {},
        closed() {},
      }),
    });
    const heard = [];
    const barred = await new Promise((closed) => {
      const channel = transport().open({
        opened: () => channel.send({}),
        received: (message) => heard.push(message),
        closed,
      });
    });
    same([heard, barred], [[{ type: "refused" }], true]);
  },

  async "a post brings its query, and its body if that is within the limit"(
    { clients, post },
    same,
  ) {
    await clients.open({
      async post({ path, query, body }) {
        const bytes = await body(3);
        return { status: 200, json: [path, query, bytes && textOf(bytes)] };
      },
    });
    same(await post("/api/grid?a=b", "abc"), ["/api/grid", { a: "b" }, "abc"]);
    same(await post("/api/grid", "abcd"), ["/api/grid", {}, null]);
  },
};
