// A browser that blocks storage throws at the mere mention of it. The pages then get a forgetful one.
for (const name of ["localStorage", "sessionStorage"] as const) {
  try {
    window[name].getItem("");
  } catch {
    const items = new Map<string, string>();
    const value = {
      getItem: (key: string) => items.get(key) ?? null,
      setItem: (key: string, item: string) => void items.set(key, item),
      removeItem: (key: string) => void items.delete(key),
    };
    Object.defineProperty(window, name, { value });
    // Its locks are refused too, and the pages know how to do without them.
    Reflect.deleteProperty(Navigator.prototype, "locks");
  }
}
