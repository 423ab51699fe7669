"""From the terms of the whole site to a unit vector for each post, and to its nearest posts."""
