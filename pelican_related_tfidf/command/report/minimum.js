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

// How long a post's list would be. One that is short now has run out of posts to fill it with.
const matched = (post, minimum) => post.pins.length + picksAt(post, minimum).length;
const filled = (post, minimum) => Math.max(Math.min(site.least, post.list.length) - matched(post, minimum), 0);
const listed = (post, minimum) => matched(post, minimum) + filled(post, minimum);

function effect(minimum) {
  const total = (noun, measure) => {
    const [tried, now] = [minimum, site.minimum].map((score) => keptPosts.reduce((sum, post) => sum + measure(post, score), 0));
    return `${count(tried, noun)} (${change(tried, now)})`;
  };
  const links = site.least ? `${total("matched link", matched)} and ${total("filled pick", filled)}` : total("link", matched);
  return `${links} on ${total("list", (post, score) => Math.sign(listed(post, score)))}`;
}

function changedLists(minimum) {
  const outcome = (post) => {
    const [tried, now] = [minimum, site.minimum].map((score) => matched(post, score) > 0);
    if (tried === now) return "";
    if (tried) return post.list.length ? "would gain a first match" : "would gain a list";
    return listed(post, minimum) ? "would be left with only filled picks" : "would be left with no list";
  };
  return [...Map.groupBy(keptPosts, outcome)]
    .filter(([words]) => words)
    .map(([words, changed]) => folded(`${count(changed.length, "post")} ${words}`, changed));
}

function showMinimum({ min }) {
  const minimum = min && !isNaN(min) ? Math.min(Math.max(min, 0), 1) : site.minimum;
  possible ??= keptPosts
    .flatMap((post) => picksAt(post, 0).map(([other, score, terms]) => ({ post, other: posts[other], score, terms })))
    .sort((a, b) => b.score - a.score);
  for (const input of [byId("value"), byId("slider")]) if (input !== document.activeElement) input.value = minimum;

  byId("effect").textContent = effect(minimum);
  byId("setting").replaceChildren(copyable(`RELATED_TFIDF_MIN_SCORE = ${minimum}`));
  byId("plot").replaceChildren(...plot(minimum));

  const line = possible.filter(({ score }) => score >= minimum).length;
  byId("preview").replaceChildren(
    ...changedLists(minimum),
    ...pairs("Just above the line", possible.slice(Math.max(line - NEAR, 0), line)),
    ...pairs("Just below the line", possible.slice(line, line + NEAR)),
  );
}
