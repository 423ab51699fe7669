"""From the tokens of the whole site to a unit vector for each post."""
