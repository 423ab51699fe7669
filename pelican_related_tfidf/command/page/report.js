const PAGE = 50; // a browser chokes on the elements of 20,000 lists, not on their data
const byId = (id) => document.getElementById(id);
const posts = JSON.parse(byId("data").textContent);
const buttons = [...byId("views").children];
const crowded = Number(document.querySelector("[data-least]").dataset.least);

const views = {
  all: posts,
  unoffered: posts.filter((post) => !post.offered),
  listless: posts.filter((post) => !post.related.length),
  crowded: posts.filter((post) => post.offered >= crowded).sort((a, b) => b.offered - a.offered),
  twins: posts.filter((post) => post.twins.length),
};
let view = "all";
let found = [];

// Decomposed, so that a half-typed syllable matches; unspaced, as Korean spacing varies.
const fold = (text) => text.normalize("NFKD").toLowerCase().replaceAll(" ", "");
for (const post of posts) {
  const shared = post.related.flatMap(([, , , terms]) => terms);
  post.name = fold(`${post.title}\n${post.path}`);
  post.words = fold([...post.terms, ...shared].join("\n")) + post.name;
}

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), className && { className });
  node.append(...children); // strings become text, never markup
  return node;
}

function link(post) {
  const onclick = () => {
    byId("search").value = post.path;
    show("all");
    byId("views").scrollIntoView();
  };
  return Object.assign(element("button", "link", post.title), { onclick });
}

function card(post) {
  const rows = post.related.map(([other, score, pinned, terms]) =>
    element(
      "li",
      "",
      element("span", "score", score.toFixed(2)),
      element("span", "", link(posts[other]), pinned ? " (pinned)" : ""),
      element("span", "note", terms.join(", ")),
    ),
  );
  const lists = post.offered === 1 ? "1 list" : `${post.offered} lists`;
  return element(
    "article",
    "",
    element("h3", "", post.title),
    element("p", "note", `${post.path} · on ${lists}`),
    element("p", "terms", ...post.terms.map((term) => element("span", "", term))),
    ...post.twins.map((twin) => element("p", "", "Nearly the same as ", link(posts[twin]))),
    rows.length ? element("ol", "", ...rows) : element("p", "note", "No list."),
  );
}

function showMore() {
  const shown = byId("posts").childElementCount;
  byId("posts").append(...found.slice(shown, shown + PAGE).map(card));
  byId("more").hidden = shown + PAGE >= found.length;
}

function show(chosen) {
  view = chosen;
  const words = byId("search").value.split(/\s+/).map(fold);
  const has = (text) => words.every((word) => text.includes(word));
  const matches = views[view].filter((post) => has(post.words));
  found = [...new Set([...matches.filter((post) => has(post.name)), ...matches])];
  for (const button of buttons) button.ariaPressed = button.dataset.view === view;
  byId("count").textContent = `${found.length.toLocaleString("en")} found`;
  byId("posts").replaceChildren();
  showMore();
}

for (const button of buttons) {
  button.lastChild.textContent = views[button.dataset.view].length.toLocaleString("en");
  button.onclick = () => show(button.dataset.view);
}
byId("search").oninput = () => show(view);
byId("more").onclick = showMore;
show(view);
