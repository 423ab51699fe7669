"""Facts about the site, in plain Python: languages, series, copies, links, labels and pins."""
