"""From text to tokens, which depend on their own post alone and so can be cached."""
