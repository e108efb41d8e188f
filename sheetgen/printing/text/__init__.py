"""Read the user's Markdown as styled spans, cut those, and set them as HTML."""
