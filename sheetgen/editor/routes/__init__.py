"""The browser can ask for these. Each route is thin, and the browser keeps the text."""
