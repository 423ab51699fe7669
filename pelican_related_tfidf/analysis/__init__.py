"""From a post's text to its terms. That depends on the post alone, and so is cached."""
