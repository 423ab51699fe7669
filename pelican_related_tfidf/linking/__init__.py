"""From sentences and titles to anchors: the phrases of a post that could link to another."""
