/** From line `at` of the old text, `removed` gives way to `added`. */
export interface LineChange<Line> {
  at: number;
  removed: Line[];
  added: Line[];
}

/** Comparisons for each line. Past that, the rest of the text counts as replaced, which keeps the work linear. */
const PATIENCE = 5;

/** What turns one list of lines into another, in order. It is short when few lines differ, though not always the shortest. */
export function lineChanges<Line>(old: readonly Line[], now: readonly Line[]): LineChange<Line>[] {
  const changes: LineChange<Line>[] = [];
  let patience = PATIENCE * (old.length + now.length);

  /** How many lines of each to skip before they agree again. */
  function skips(at: number, to: number): [number, number] {
    for (let far = 1; (at + far < old.length || to + far < now.length) && patience-- > 0; far++) {
      if (at + far < old.length && old[at + far] === now[to + far]) return [far, far];
      if (at + far < old.length && old[at + far] === now[to]) return [far, 0];
      if (to + far < now.length && old[at] === now[to + far]) return [0, far];
    }
    return patience > 0 && at < old.length && to < now.length ? [1, 1] : [old.length - at, now.length - to];
  }

  for (let at = 0, to = 0; at < old.length || to < now.length; ) {
    if (old[at] === now[to]) {
      at++;
      to++;
      continue;
    }
    const [gone, come] = skips(at, to);
    changes.push({ at, removed: old.slice(at, at + gone), added: now.slice(to, to + come) });
    at += gone;
    to += come;
  }
  return changes;
}
