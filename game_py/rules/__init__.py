"""What Memory is: how a game is set up and dealt, and what lies on the table. Imports no SDK."""
