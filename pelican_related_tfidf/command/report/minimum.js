// A preview of the lists at another minimum score.
const BAR = 0.05;
const BARS = 13; // the last takes every higher score
const NEAR = 8;
let possible; // every link that there would be with no minimum, the best first

const change = (now, before) => (now === before ? "as now" : `${now > before ? "+" : "−"}${Math.abs(now - before).toLocaleString("en")}`);

function plot(minimum) {
  const bars = Array.from({ length: BARS }, () => ({ weak: 0, listed: 0 }));
  for (const { score } of possible) {
    bars[Math.min(Math.floor(score / BAR + 1e-9), BARS - 1)][score < minimum ? "weak" : "listed"] += 1;
  }
  const longest = Math.max(...bars.map(({ weak, listed }) => weak + listed), 1);
  return bars.map((bar, n) => {
    const range = `${(n * BAR).toFixed(2)}–${(n + 1 < BARS ? (n + 1) * BAR : 1).toFixed(2)}`;
    const parts = Object.entries(bar).filter(([, number]) => number);
    const pieces = parts.map(([kind, number]) =>
      Object.assign(element("span", `bar ${kind}`), { style: `width: ${(70 * number) / longest}%` }),
    );
    const numbers = parts.map(([, number]) => number.toLocaleString("en")).join(" + ") || "0";
    return element("tr", "", element("th", "note", range), element("td", "note", ...pieces, ` ${numbers}`));
  });
}

function pairs(heading, links) {
  const rows = links.map(({ post, other, score, terms }) => row(score.toFixed(3), [link(post), " → ", link(other)], terms.join(", ")));
  return rows.length ? [element("h2", "", heading), element("ol", "rows", ...rows)] : [];
}

function showMinimum({ min }) {
  const minimum = min && !isNaN(min) ? Math.min(Math.max(min, 0), 1) : site.minimum;
  possible ??= posts
    .flatMap((post) => picksAt(post, 0).map(([other, score, terms]) => ({ post, other: posts[other], score, terms })))
    .sort((a, b) => b.score - a.score);
  for (const input of [byId("value"), byId("slider")]) if (input !== document.activeElement) input.value = minimum;

  // Picks that only fill a list are left out on both sides.
  const length = (post, least) => post.pins.length + picksAt(post, least).length;
  const links = posts.reduce((sum, post) => sum + length(post, minimum), 0);
  const linksNow = posts.reduce((sum, post) => sum + length(post, site.minimum), 0);
  const gained = posts.filter((post) => length(post, minimum) && !length(post, site.minimum));
  const lost = posts.filter((post) => !length(post, minimum) && length(post, site.minimum));
  const listsNow = posts.filter((post) => length(post, site.minimum)).length;
  const lists = listsNow + gained.length - lost.length;
  byId("effect").textContent = `${count(links, "link")} (${change(links, linksNow)}) on ${count(lists, "list")} (${change(lists, listsNow)})`;
  byId("setting").replaceChildren(copyable(`RELATED_TFIDF_MIN_SCORE = ${minimum}`));
  byId("plot").replaceChildren(...plot(minimum));

  const line = possible.filter(({ score }) => score >= minimum).length;
  byId("preview").replaceChildren(
    ...(gained.length ? [folded(`${count(gained.length, "post")} would gain a list`, gained)] : []),
    ...(lost.length ? [folded(`${count(lost.length, "post")} would be left with no list`, lost)] : []),
    ...pairs("Just above the line", possible.slice(Math.max(line - NEAR, 0), line)),
    ...pairs("Just below the line", possible.slice(line, line + NEAR)),
  );
}
