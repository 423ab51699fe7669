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
onhashchange = () => show();
show();
