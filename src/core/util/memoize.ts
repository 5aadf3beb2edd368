/** Calls `compute` on first use and caches its result or thrown error. */
export function memoizeOnce<Value>(compute: () => Value): () => Value {
  let cached: { value: Value } | { error: unknown } | undefined;
  return () => {
    try {
      cached ??= { value: compute() };
    } catch (error) {
      cached = { error };
    }
    if ("error" in cached) throw cached.error;
    return cached.value;
  };
}

/** Caches the most recent result; arguments are compared with `===`. */
export function memoizeLast<Args extends unknown[], Value>(
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  let cached: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!cached || cached.args.some((arg, i) => arg !== args[i])) cached = { args, value: compute(...args) };
    return cached.value;
  };
}

/** `memoizeLast` for one argument. It allocates nothing, so it suits an inner loop. */
export function memoizeLastUnary<Arg extends number | string, Value>(
  compute: (arg: Arg) => Value,
): (arg: Arg) => Value {
  let cachedArg: Arg | undefined;
  let cachedValue: Value;
  return (arg) => {
    if (arg !== cachedArg) {
      cachedValue = compute(arg);
      cachedArg = arg;
    }
    return cachedValue;
  };
}
