"""The typed intermediate representation: a few kinds of statement and expression, with every name resolved."""
