"""What the household has said, and the graph derived from it."""
