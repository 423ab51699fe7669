// The data, and the elements that every section is made of.
const byId = (id) => document.getElementById(id);
const site = JSON.parse(byId("data").textContent);
const posts = site.posts;
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const address = (state) => `#${new URLSearchParams(state)}`;

// A post's automatic picks at a minimum. Spare parts of a series fill what room is left.
function picksAt(post, minimum) {
  const passing = [...post.picks, ...post.spare].filter(([, score]) => score >= minimum);
  const room = Math.max(site.most - post.pins.length, 0);
  return passing.slice(0, room).sort((a, b) => b[1] - a[1]);
}

const byTitle = Map.groupBy(posts, (post) => post.title);
const byPath = Map.groupBy(posts, (post) => post.path.normalize());
for (const post of posts) {
  post.list = [...post.pins, ...picksAt(post, site.minimum), ...post.filled];
  post.listers = [];
}

// The second file of a post that is stored twice shows only as a near-duplicate of the first.
const twinFiles = new Set(posts.flatMap((post) => post.duplicates?.namesakes ?? []).map(({ post }) => posts[post]));
const keptPosts = posts.filter((post) => !twinFiles.has(post));
for (const post of keptPosts) for (const [other] of post.list) posts[other].listers.push(post);

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), className && { className });
  node.append(...children); // strings become text, never markup
  return node;
}

function pathOf(post) {
  if (byPath.get(post.path.normalize()).length === 1) return post.path;
  return `${post.path} (${post.path === post.path.normalize() ? "composed" : "decomposed"} name)`;
}

function link(post) {
  const node = element("a", "", post.title.trim() || post.path);
  if (byTitle.get(post.title).length > 1) node.append(" ", element("span", "note", pathOf(post)));
  return Object.assign(node, { href: address({ post: post.path }) });
}

// Links with separators, made when first opened: there may be thousands.
function folded(summary, linked) {
  const details = element("details", "", element("summary", "", summary));
  const fill = () => details.append(element("ul", "", ...linked.map((post) => element("li", "", link(post)))));
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

// Text to paste, and a button that copies it.
function copyable(text) {
  const code = element("code", "", text);
  const button = Object.assign(element("button", "copy", "Copy"), { ariaLive: "polite" });
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code); // a page served over plain HTTP has no clipboard
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  };
  button.onblur = () => (button.textContent = "Copy");
  return element("span", "copyable", code, button);
}

function row(score, subject, note) {
  const cells = [element("span", "score", score), element("span", "", ...subject), element("span", "note", note)];
  return element("li", "", ...cells);
}
