// The posts, by view and by search.
const PAGE = 50; // a browser chokes on the elements of 20,000 lists, not on their data
const views = {
  all: keptPosts,
  empty: keptPosts.filter((post) => post.empty),
  filled: keptPosts.filter((post) => post.filled.length && post.filled.length === post.list.length),
  unseen: keptPosts.filter((post) => post.unseen),
  crowded: keptPosts
    .filter((post) => post.listers.length >= site.crowded)
    .sort((a, b) => b.listers.length - a.listers.length),
  twins: keptPosts.filter((post) => post.duplicates),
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

function remedy({ file, text, replaces, where }, purpose = "To change that") {
  const name = element("span", "path", pathOf(posts.find((post) => post.path === file)));
  const action = replaces ? ["replace ", element("code", "old", replaces), " with:"] : [`add this ${where}:`];
  return element("div", "remedy", element("p", "", `${purpose}, in `, name, " ", ...action), copyable(text));
}

function linkInText({ post, line, sentence: [before, words, after], phrase, text }) {
  const place = element("span", "path", pathOf(posts[post]) + (line ? `:${line}` : ""));
  const box = element("div", "link-in-text", element("p", "", "Readers would find it through a link in ", place, ":"));
  box.append(element("p", "note", before.slice(-120), element("mark", "", words), after.slice(0, 120)));
  if (text) box.append(element("p", "", "Replace ", element("code", "old", phrase), " with:"), copyable(text));
  return box;
}

function advice(heading, { reason, link: inText, misses, remedy: edit, isAlone }, rightResult) {
  const box = element("div", "advice", element("p", "", element("b", "", heading), `: ${reason}.`));
  if (inText) box.append(linkInText(inText));
  if (misses.length) {
    const rows = misses.map(([other, score, why]) => row(score.toFixed(3), [link(posts[other])], why));
    box.append(element("p", "note", "Nearest misses"), element("ol", "rows", ...rows));
  }
  if (edit) box.append(remedy(edit, inText && "To have a list show it"));
  if (isAlone) box.append(element("p", "", `No other post is close to it, so ${rightResult}.`));
  return box;
}

// Shown on the post that is kept: the words before the others' titles, and what to do.
const DUPLICATES = {
  namesakes: [
    "Stored as two files, whose names differ only in Unicode form. Pins lead to this one, with the composed name. The other is",
    "Delete the file with the decomposed name, once you have seen that it holds nothing newer.",
  ],
  copies: [
    "This one is kept: lists offer it, and not its copies or earlier versions",
    "Delete a copy that is there by mistake. Otherwise nothing needs doing.",
  ],
  alike: [
    "Nearly the same as these, which are short or parts of a series and so are all kept",
    "Nothing needs doing, unless one of them should not be recommended.",
  ],
};

function duplicates([kind, others]) {
  const [words, todo] = DUPLICATES[kind];
  const links = others.map(({ post }) => element("li", "", link(posts[post])));
  const box = element("div", "advice duplicates", element("p", "", `${words}:`), element("ul", "", ...links), element("p", "", todo));
  if (kind === "namesakes") box.append(copyable(posts[others[0].post].path));
  for (const { post, remedy: edit } of others) {
    if (edit) box.append(remedy(edit, `To stop recommending one that is on ${count(posts[post].listers.length, "list")}`));
  }
  return box;
}

function card(post) {
  const note = (place) => (place < post.pins.length ? " (pinned)" : place < post.list.length - post.filled.length ? "" : " (filled)");
  const rows = post.list.map(([other, score, terms], place) => row(score.toFixed(2), [link(posts[other]), note(place)], terms.join(", ")));
  const heading = Object.assign(element("h3", "", post.title), { tabIndex: -1 });
  const node = element("article", "", heading, element("p", "note path", pathOf(post), post.isPage ? " · page" : ""));
  if (post.terms.length) {
    const chips = post.terms.map((term) => element("span", "chip", term));
    node.append(element("p", "terms", element("span", "note", "Top terms"), ...chips));
  }
  node.append(...Object.entries(post.duplicates ?? {}).map(duplicates));
  if (post.empty) node.append(advice("Shows no related posts", post.empty, "no list is the right result"));
  else node.append(element("ol", "rows related", ...rows));
  if (post.ignored) node.append(advice("A pin does not work", post.ignored));
  if (post.unseen) node.append(advice("Never recommended", post.unseen, "that is the right result"));
  if (post.listers.length) node.append(folded(`Recommended on ${count(post.listers.length, "list")}`, post.listers));
  return node;
}

function offerMore() {
  byId("more").hidden = byId("posts").childElementCount >= found.length;
}

// Gives the heading of the first post that it adds.
function showMore() {
  const shown = byId("posts").childElementCount;
  byId("posts").append(...found.slice(shown, shown + PAGE).map(card));
  offerMore();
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
