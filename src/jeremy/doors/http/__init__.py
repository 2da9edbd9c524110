"""The HTTP API and the panel."""
