// What shapes the lists.
const TERMS = 20;

function part(heading, note, children) {
  const body = children.length ? children : [element("p", "", "None.")];
  return [element("h2", "", heading), element("p", "note", note), ...body];
}

function showInfluences() {
  const leading = keptPosts.flatMap((post) => picksAt(post, site.minimum).flatMap(([, , terms]) => terms.slice(0, 1)));
  const terms = [...Map.groupBy(leading, (term) => term.toLowerCase()).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, TERMS)
    .map((uses) => {
      const chip = element("a", "chip", `${uses[0]} `, element("b", "", uses.length));
      return Object.assign(chip, { href: address({ view: "all", q: uses[0] }) });
    });
  byId("influences").replaceChildren(
    ...part(
      "Terms that carry the most picks",
      "With the number of picks whose strongest shared term each is. If one is not a subject, add it to RELATED_TFIDF_STOPWORDS.",
      terms.length ? [element("p", "terms", ...terms)] : [],
    ),
    ...part(
      "Series",
      "A list has at most RELATED_TFIDF_SERIES_MAX parts of one, while other matches remain. Series: in a post's metadata puts it in one.",
      site.series.map(([name, numbers]) => {
        const parts = numbers.map((number) => posts[number]).filter((post) => !twinFiles.has(post));
        return folded(`${name} (${count(parts.length, "part")})`, parts);
      }),
    ),
    ...part(
      "Repeated text that is ignored",
      "Sentences that many posts have relate none of them.",
      site.repeated.map(([text, number]) => element("p", "repeated", element("span", "note", `${count(number, "post")}: `), text)),
    ),
  );
}
