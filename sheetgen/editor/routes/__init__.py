"""Answer the browser's requests. Each route is thin, and the browser keeps the text."""
