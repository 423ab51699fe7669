// The posts, by view and by search.
const PAGE = 50; // a browser chokes on the elements of 20,000 lists, not on their data
const views = {
  all: posts,
  empty: posts.filter((post) => post.empty),
  unseen: posts.filter((post) => post.unseen),
  crowded: posts
    .filter((post) => post.listers.length >= site.crowded)
    .sort((a, b) => b.listers.length - a.listers.length),
  twins: posts.filter((post) => post.twins.length),
};
let found = [];

// Hangul as its keys are pressed, since 개발 is typed by way of 갭. Unspaced, as spacing varies.
const FINALS = "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";
const VOWELS = { ㅘ: "ㅗㅏ", ㅙ: "ㅗㅐ", ㅚ: "ㅗㅣ", ㅝ: "ㅜㅓ", ㅞ: "ㅜㅔ", ㅟ: "ㅜㅣ", ㅢ: "ㅡㅣ" };
const keys = new Map(
  [...FINALS.split(" ").map((typed, n) => [String.fromCharCode(0x11a8 + n), typed]), ...Object.entries(VOWELS)].map(
    (pair) => pair.map((text) => text.normalize("NFKD")),
  ),
);
const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(" ", "")
    .replace(/[\u1161-\u11c2]/g, (jamo) => keys.get(jamo) ?? jamo);

function search(candidates, query) {
  if (!query.trim()) return candidates;
  const words = query.split(/\s+/).map(fold);
  const has = (text) => words.every((word) => text.includes(word));
  for (const post of candidates) {
    post.name ??= fold(`${post.title}\n${post.path}`);
    post.words ??= fold([...post.terms, ...post.list.flatMap(([, , terms]) => terms), ""].join("\n")) + post.name;
  }
  const matches = candidates.filter((post) => has(post.words));
  return [...new Set([...matches.filter((post) => has(post.name)), ...matches])];
}

function advice(heading, { reason, misses, remedy }) {
  const box = element("div", "advice", element("p", "", element("b", "", heading), `: ${reason}.`));
  if (misses.length) {
    const rows = misses.map(([other, score, why]) => row(score.toFixed(3), [link(posts[other])], why));
    box.append(element("p", "note", "Nearest misses"), element("ol", "rows", ...rows));
  }
  if (remedy) {
    const [file, line] = remedy;
    box.append(element("p", "", "To change that, put in ", element("span", "path", file), ": ", element("code", "", line)));
  }
  return box;
}

function twin(post, other) {
  const isNamesake = post.path.normalize() === other.path.normalize();
  const words = isNamesake ? "Stored as two files, whose names differ only in Unicode form. The other is " : "Nearly the same as ";
  return element("p", "", words, link(other));
}

function card(post) {
  const rows = post.list.map(([other, score, terms], place) =>
    row(score.toFixed(2), [link(posts[other]), place < post.pins.length ? " (pinned)" : ""], terms.join(", ")),
  );
  const heading = Object.assign(element("h3", "", post.title), { tabIndex: -1 });
  const node = element("article", "", heading, element("p", "note path", pathOf(post), post.isPage ? " · page" : ""));
  if (post.terms.length) {
    const chips = post.terms.map((term) => element("span", "chip", term));
    node.append(element("p", "terms", element("span", "note", "Top terms"), ...chips));
  }
  node.append(...post.twins.map((other) => twin(post, posts[other])));
  node.append(post.empty ? advice("Shows no related posts", post.empty) : element("ol", "rows related", ...rows));
  if (post.unseen) node.append(advice("Never recommended", post.unseen));
  if (post.listers.length) node.append(folded(`Recommended on ${count(post.listers.length, "list")}`, post.listers));
  return node;
}

// Gives the heading of the first post that it adds.
function showMore() {
  const shown = byId("posts").childElementCount;
  byId("posts").append(...found.slice(shown, shown + PAGE).map(card));
  byId("more").hidden = shown + PAGE >= found.length;
  return byId("posts").children[shown]?.firstChild;
}

function showPosts({ view, q = "", post }) {
  found = post ? posts.filter(({ path }) => path === post) : search(views[view], q);
  for (const tab of byId("views").children) tab.ariaCurrent = !post && tab.dataset.view === view;
  if (byId("search").value !== q) byId("search").value = q; // setting it would end a syllable
  byId("count").textContent = `${found.length.toLocaleString("en")} found`;
  byId("posts").replaceChildren();
  const heading = showMore();
  if (post) {
    scrollTo(0, 0);
    heading?.focus();
  }
}

for (const tab of byId("views").children) tab.lastChild.textContent = views[tab.dataset.view].length.toLocaleString("en");
byId("more").onclick = () => showMore().focus();
