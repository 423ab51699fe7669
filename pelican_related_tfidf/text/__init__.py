"""From HTML to clean text, by field."""
