"""Write painted pages as a PDF. Section numbers are those of ISO 32000-1."""
