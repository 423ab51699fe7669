// The address says what is shown, so that Back, reload and bookmarks work.
const sections = { lists: showPosts, minimum: showMinimum, influences: showInfluences };

function state() {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const isKnown = [...Object.keys(views), "minimum", "influences"].includes(given.view);
  return { ...given, view: isKnown ? given.view : "all" };
}

function show(shown = state()) {
  const section = shown.view in views ? "lists" : shown.view;
  for (const tab of byId("tabs").children) {
    tab.ariaCurrent = tab.dataset.section === section;
    byId(tab.dataset.section).hidden = tab.dataset.section !== section;
  }
  sections[section](shown);
}

// Typing and sliding change the address without filling the history. Leaving a post is a step.
function refine(change) {
  const { view, post } = state();
  show({ view, ...change });
  history[post ? "pushState" : "replaceState"](null, "", address({ view, ...change }));
}

byId("search").oninput = ({ target }) => refine({ q: target.value });
byId("value").oninput = byId("slider").oninput = ({ target }) => refine({ min: target.value });

// What each page looked like when a link on it was followed, by its entry in the history.
const REBUILT = ["posts", "preview", "influences"].map(byId);
const visited = new Map();
history.scrollRestoration = "manual";

addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (!link) return;
  history.replaceState(`${performance.timeOrigin} ${visited.size}`, "");
  visited.set(history.state, { link, scrollY, contents: REBUILT.map((part) => [...part.childNodes]) });
});

onhashchange = () => {
  show();
  const before = visited.get(history.state);
  if (before) {
    REBUILT.forEach((part, n) => part.replaceChildren(...before.contents[n]));
    offerMore();
    before.link.focus({ preventScroll: true });
    scrollTo(0, before.scrollY);
  } else if (document.activeElement === document.body || !document.activeElement.checkVisibility()) {
    (document.querySelector("#lists:not([hidden]) h3") ?? byId("search")).focus(); // the link is gone
  }
};
show();
