"""The types that every layer shares, and the protocols that lower layers call upward."""
