"""From each post's nearest posts to its list: scores, rules, the selection and its explanation."""
