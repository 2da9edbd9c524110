"""Commands for later, watches, and two requests in one sentence."""
