"""The only code that knows Pelican: its content in, attributes for templates out."""
