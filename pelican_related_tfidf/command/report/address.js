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

// The place is kept in the page's entry in the history, which outlives a reload.
history.scrollRestoration = "manual";
const folds = () => [...document.querySelectorAll("section:not([hidden]) details")];

function notePlace(more) {
  const place = { scrollY, cards: byId("posts").childElementCount, open: folds().map((fold) => fold.open) };
  history.replaceState({ ...history.state, ...place, ...more }, "");
}

function returnToPlace() {
  if (!history.state) return;
  const { scrollY, cards, open = [] } = history.state;
  while (byId("posts").childElementCount < Math.min(cards, found.length)) showMore();
  for (const fold of folds().filter((_, n) => open[n])) {
    fold.open = true;
    fold.dispatchEvent(new Event("toggle")); // fills it now, so that the page has its height
  }
  scrollTo(0, scrollY);
}

// A phone may not say that it is unloading.
for (const event of ["scrollend", "beforeunload"]) addEventListener(event, () => notePlace());

// Back gives the focus to the link that was followed.
const links = () => [...document.querySelectorAll("nav a, section:not([hidden]) a")];
addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link) notePlace({ followed: links().indexOf(link) });
});

onhashchange = () => {
  show();
  returnToPlace();
  const followed = links()[history.state?.followed];
  if (followed) {
    followed.focus({ preventScroll: true });
  } else if (document.activeElement === document.body || !document.activeElement.checkVisibility()) {
    const first = document.querySelector("#lists:not([hidden]) h3") ?? byId("search");
    first.focus({ preventScroll: Boolean(history.state) }); // the link is gone
  }
};
show();
returnToPlace();
