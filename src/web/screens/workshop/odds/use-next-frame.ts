import { startTransition, useEffect, useState } from "react";

/** The value, a frame late, so that the browser lays out what shows it apart from what shows the newest. */
export function useNextFrame<Value>(value: Value): Value {
  const [late, setLate] = useState(value);
  useEffect(() => {
    const frame = requestAnimationFrame(() => startTransition(() => setLate(value)));
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return late;
}
