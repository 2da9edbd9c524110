"""Where memory is kept. No SQL or Cypher leaves this package."""
