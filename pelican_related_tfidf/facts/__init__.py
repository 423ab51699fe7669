"""What is true of the site whatever the scores: languages, series, copies, links, labels, pins."""
