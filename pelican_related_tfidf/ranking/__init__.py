"""From vectors to lists: candidates, their scores, the selection and its explanation."""
